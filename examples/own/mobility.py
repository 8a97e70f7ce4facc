"""An evaluation for any game: its own, and a little for each move to choose from.

`game.board` has the rows of text from the top, and `game.player` is 0 or 1.
"""


def evaluate(game, mobility=1):
    """Any finite number, for the player to move. Keyword parameters are options: eval.mobility=2."""
    return game.evaluate() + mobility * len(game.moves)
