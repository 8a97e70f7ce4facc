"""A Connect Four evaluation: stones near the middle column are good."""


def evaluate(game, middle=3, beside=1):
    """Any finite number, for the player to move. Keyword parameters are options: eval.middle=5."""
    mine, theirs = "XO" if game.player == 0 else "OX"
    centre = len(game.board[0]) // 2
    score = 0
    for row in game.board:  # from the top, such as "...XO.."
        for column, weight in (centre, middle), (centre - 1, beside), (centre + 1, beside):
            score += weight * ((row[column] == mine) - (row[column] == theirs))
    return score
