"""Alpha-beta, for any game. plymeter counts each `after` as a node, and under a limit deepens and stops it."""
from math import inf


def search(game, depth):
    """The best move and its value, for the player to move. Further keyword parameters are options."""
    return alphabeta(game, depth, -inf, inf)


def alphabeta(game, depth, alpha, beta):
    if depth == 0 or game.outcome:
        return None, game.evaluate()  # a win outranks any estimate
    player = game.player
    best_move, best = None, -inf
    for move in game.moves:
        with game.after(move):
            if game.player == player:  # in some games a player moves again
                value = alphabeta(game, depth - 1, alpha, beta)[1]
            else:
                value = -alphabeta(game, depth - 1, -beta, -alpha)[1]
        if value > best:
            best_move, best = move, value
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best_move, best
