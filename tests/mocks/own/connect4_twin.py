"""The twin of Connect Four's own evaluation, times `scale`. Rows count from the bottom."""

FOURS = [[(row + i * down, column + i * across) for i in range(4)]
         for row in range(6) for column in range(7) for down, across in ((0, 1), (1, 0), (1, 1), (-1, 1))
         if 0 <= row + 3 * down < 6 and column + 3 * across < 7]


def centrality(row, column):
    return (column == 3) + (1 <= row <= 4) * ((2 <= column <= 4) + (1 <= column <= 5))


def evaluate(game, scale=1):
    rows = game.board[::-1]
    mine, theirs = "XO" if game.player == 0 else "OX"
    threats = {mine: set(), theirs: set()}
    for four in FOURS:
        cells = [rows[row][column] for row, column in four]
        for stone in threats:
            if cells.count(stone) == 3 and "." in cells:
                threats[stone].add(four[cells.index(".")])
    if any(row == 0 or rows[row - 1][column] != "." for row, column in threats[mine]):
        return scale * 1000
    score = 0
    for stone, sign in (mine, 1), (theirs, -1):
        score += sign * sum(4 + 4 * (row % 2 == "XO".index(stone)) for row, _ in threats[stone])
        score += sign * sum(centrality(row, column)
                            for row in range(6) for column in range(7) if rows[row][column] == stone)
    return scale * score
