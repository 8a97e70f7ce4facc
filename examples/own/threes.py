"""A Connect Four evaluation: rows with three stones and a gap are good."""

THREES = ("SSS.", "SS.S", "S.SS", ".SSS")


def threes(rows, stone):
    return sum(row.count(pattern.replace("S", stone)) for row in rows for pattern in THREES)


def evaluate(game):
    mine, theirs = "XO" if game.player == 0 else "OX"
    rows = game.board
    lines = rows + ["".join(column) for column in zip(*rows)]
    return threes(lines, mine) - threes(lines, theirs)
