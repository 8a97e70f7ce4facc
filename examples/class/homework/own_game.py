def alphabeta(game, rules, alpha, beta):
    if rules.is_over(game):
        return rules.score(game)
    for child in rules.children(game):
        alpha = max(alpha, -alphabeta(child, rules, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha
