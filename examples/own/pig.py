"""Pig: roll a die as often as you dare, and hold to bank the sum. A 1 loses the sum and the turn.

A state is (goal, mover's score, other's score, this turn's sum, player, whether the die is in the air).
"""


def start(goal=50):
    """Keyword parameters are options: pig.py:goal=100."""
    return goal, 0, 0, 0, 0, False


def player(state):
    return state[4]


def moves(state):
    """Where the die is in the air, the moves are its faces."""
    _, _, _, at_stake, _, is_rolling = state
    if is_rolling:
        return [1, 2, 3, 4, 5, 6]
    return ["roll", "hold"] if at_stake else ["roll"]


def chances(state):
    """None where a player chooses; else a weight for each of moves(state)."""
    return [1, 1, 1, 1, 1, 1] if state[5] else None


def play(state, move):
    goal, mine, theirs, at_stake, mover, _ = state
    if move == "roll":
        return goal, mine, theirs, at_stake, mover, True
    if move == "hold":
        return goal, theirs, mine + at_stake, 0, 1 - mover, False
    if move == 1:
        return goal, theirs, mine, 0, 1 - mover, False
    return goal, mine, theirs, at_stake + move, mover, False


def outcome(state):
    goal, _, theirs, _, _, _ = state
    return "loss" if theirs >= goal else None


def evaluate(state):
    """With dice, estimates are averaged with wins. So this is an expected result, from -1 to 1."""
    goal, mine, theirs, at_stake, _, is_rolling = state
    if_rolling = 8 + 0.6 * at_stake  # about what the turn will bring, which makes it best to hold at 20
    this_turn = if_rolling if is_rolling else max(if_rolling, at_stake)
    lead = mine + this_turn - theirs - 4  # the other side has the next turn
    return lead / (abs(lead) + goal / 2)


def board(state):
    goal, mine, theirs, at_stake, mover, _ = state
    first, second = (theirs, mine) if mover else (mine, theirs)
    return [f"First {first}, Second {second}, to {goal}", f"At stake: {at_stake}"]
