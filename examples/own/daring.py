"""An evaluation for a game with dice: its own, bent so that large leads count for more.

It is asked after a move and before the roll, so `game.moves` lists rolls.
"""


def evaluate(game, daring=0.0):
    """The result that the player to move expects, from -1 to 1. Try eval.daring=0.5."""
    result = game.evaluate()
    return result + daring * result * (abs(result) - 1)
