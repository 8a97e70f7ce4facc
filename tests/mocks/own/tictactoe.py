"""The twin of the built-in tic-tac-toe. A state is its cells and the player, and a move a cell's name."""

NAMES = [column + row for row in "123" for column in "abc"]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def start():
    return (None,) * 9, 0


def player(state):
    return state[1]


def moves(state):
    return [name for name, cell in zip(NAMES, state[0]) if cell is None]


def play(state, move):
    cells, mover = state
    place = NAMES.index(move)
    return cells[:place] + (mover,) + cells[place + 1:], 1 - mover


def outcome(state):
    cells, mover = state
    other = 1 - mover
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] == other:
            return "loss"
    return None if None in cells else "draw"


def prospects(cells, side):
    counts = [[cells[i] for i in line].count(side) for line in LINES if all(cells[i] != 1 - side for i in line)]
    return sum(1 + 3 * (count >= 1) + 9 * (count >= 2) for count in counts)


def evaluate(state):
    cells, mover = state
    return prospects(cells, mover) - prospects(cells, 1 - mover)


def board(state):
    return ["".join("." if cell is None else "OX"[cell] for cell in state[0][row:row + 3]) for row in (0, 3, 6)]
