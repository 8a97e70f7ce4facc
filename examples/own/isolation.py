"""Isolation: each player has a knight, which may never return to a visited square. Whoever cannot move loses.

A state is never changed: play makes a new one. Here it is (size, visited, mover's square, other's square, player).
"""

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def name(row, column):
    return "abcdefghijklmnopqrstuvwxyz"[column] + str(row + 1)


def square(move):
    return int(move[1:]) - 1, ord(move[0]) - ord("a")


def jumps(size, visited, knight):
    row, column = knight
    return [(row + down, column + across) for down, across in JUMPS
            if 0 <= row + down < size and 0 <= column + across < size and (row + down, column + across) not in visited]


def start(size=6):
    """Keyword parameters are options: isolation.py:size=5."""
    first, second = (0, 0), (size - 1, size - 1)
    return size, frozenset([first, second]), first, second, 0


def player(state):
    return state[4]


def moves(state):
    """str(move) is a move's name."""
    size, visited, mine, _, _ = state
    return [name(*target) for target in jumps(size, visited, mine)]


def play(state, move):
    size, visited, _, theirs, mover = state
    return size, visited | {square(move)}, theirs, square(move), 1 - mover


def outcome(state):
    """None, or "win", "draw" or "loss" for the player to move."""
    size, visited, mine, _, _ = state
    return None if jumps(size, visited, mine) else "loss"


def evaluate(state, theirs_weight=1):
    """Optional: any finite number, for the player to move."""
    size, visited, mine, theirs, _ = state
    return len(jumps(size, visited, mine)) - theirs_weight * len(jumps(size, visited, theirs))


def board(state):
    """Optional: rows of text, from the top."""
    size, visited, mine, theirs, mover = state
    marks = {**dict.fromkeys(visited, "#"), mine: "XO"[mover], theirs: "OX"[mover]}
    return ["".join(marks.get((row, column), ".") for column in range(size)) for row in range(size)]
