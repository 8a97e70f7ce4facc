"""Alpha-beta, for any game. plymeter counts each `after` as a node, and under a limit deepens and stops it."""
from math import inf


def search(game, depth):
    """The best move and its value, for the player to move. Further keyword parameters are options."""
    return alphabeta(game, depth, -inf, inf)


def alphabeta(game, depth, alpha, beta):
    if depth == 0 or game.outcome:
        return None, game.evaluate()  # a win outranks any estimate
    if game.chances:  # the dice decide, and the moves are their rolls
        return None, sum(chance * value_of(game, roll, depth, -inf, inf)
                         for roll, chance in zip(game.moves, game.chances))
    best_move, best = None, -inf
    for move in game.moves:
        value = value_of(game, move, depth - 1, alpha, beta)
        if value > best:
            best_move, best = move, value
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best_move, best


def value_of(game, move, depth, alpha, beta):
    player = game.player
    with game.after(move):
        if game.player == player:  # in some games a player moves again
            return alphabeta(game, depth, alpha, beta)[1]
        return -alphabeta(game, depth, -beta, -alpha)[1]
