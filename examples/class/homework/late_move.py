import math


def alphabeta(node, alpha, beta, is_max):
    if not isinstance(node, list):
        return node, None
    best, best_move = (-math.inf if is_max else math.inf), None
    for move, child in enumerate(node):
        value, _ = alphabeta(child, alpha, beta, not is_max)
        if is_max and value >= best:
            best, best_move, alpha = value, move, max(alpha, value)
        if not is_max and value < best:
            best, best_move, beta = value, move, min(beta, value)
        if alpha >= beta:
            break
    return best, best_move
