#!/usr/bin/env python3
"""students.py FOLDER SEED writes a class's homework, and prints the name,ok,value_ok,prunes that each deserves."""
import random
import sys
from pathlib import Path

MINIMAX = """
def minimax(NODE, SIDE):
    if LEAF:
        return NODE
    values = [minimax(child, not SIDE) for child in NODE]
    return max(values) if SIDE else min(values)
"""
ALPHABETA = """
def alphabeta(NODE, PARAMETERS):
    if LEAF:
        return NODE
    if SIDE:
        best = -INFINITY
        for child in NODE:
            best = max(best, alphabeta(child, SIDE=False, alpha=alpha, beta=beta))
            alpha = max(alpha, best)
            if alpha >= beta:  # MAX
                break
        return best
    best = INFINITY
    for child in NODE:
        best = min(alphabeta(child, SIDE=True, alpha=alpha, beta=beta), best)
        beta = min(beta, best)
        if alpha >= beta:  # MIN
            break
    return best
"""
NEGAMAX = """
def negamax(NODE, alpha, beta, couleur):
    if LEAF:
        return couleur * NODE
    for child in NODE:
        if alpha >= beta:
            break
        alpha = max(alpha, -negamax(child, -beta, -alpha, -couleur))
    return alpha
"""
WITH_MOVE = """
def alpha_beta(NODE, joueur, a=-INFINITY, b=INFINITY):
    if LEAF:
        return None, NODE
    move = None
    for index in range(len(NODE)):
        value = alpha_beta(NODE[index], "MIN" if joueur == "MAX" else "MAX", a, b)[1]
        if joueur == "MAX" and value > a:
            move, a = index, value
        if joueur == "MIN" and value < b:
            move, b = index, value
        if a >= b:
            break
    return move, a if joueur == "MAX" else b
"""
BEST_MOVE = MINIMAX.replace("minimax", "worth") + """
def meilleur_coup(NODE):
    values = [worth(child, False) for child in NODE]
    return values.index(max(values))
"""
CALLS_MINIMAX = MINIMAX + """
def alphabeta(NODE, PARAMETERS):
    return minimax(NODE, SIDE)
"""
SEARCHES_FIRST = """
def alphabeta(NODE, PARAMETERS):
    if LEAF:
        return NODE
    for value in [alphabeta(child, SIDE=not SIDE, alpha=alpha, beta=beta) for child in NODE]:
        alpha, beta = (max(alpha, value), beta) if SIDE else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if SIDE else beta
"""

WORK = {
    "minimax": (MINIMAX, "1,1,none"),
    "with_depth": (MINIMAX.replace("(NODE, ", "(NODE, depth, ").replace("d, not", "d, depth - 1, not")
                   .replace("if LEAF", "if depth == 0 or LEAF"), "1,1,none"),
    "alphabeta": (ALPHABETA, "1,1,all"),
    "both": (MINIMAX + ALPHABETA, "1,1,all"),
    "strict": (ALPHABETA.replace(">=", ">"), "1,1,all"),
    "fail_hard": (ALPHABETA.replace("return best", "return alpha", 1).replace("return best", "return beta"), "1,1,all"),
    "chatty": (ALPHABETA.replace("    if LEAF", "    print('at', NODE)\n    if LEAF"), "1,1,all"),
    "negamax": (NEGAMAX, "1,1,all"),
    "with_move": (WITH_MOVE, "1,1,all"),
    "best_move": (BEST_MOVE, "1,1,none"),
    "asks": (ALPHABETA + "tree = eval(input('Tree? '))\nwhile True:\n    print(tree)\n", "1,1,all"),
    "random": ("import no_such_module\n" + ALPHABETA + "raise SystemExit(3)\n", "1,1,all"),
    "calls_minimax": (CALLS_MINIMAX, "0,1,none"),
    "searches_first": (SEARCHES_FIRST, "0,1,none"),
    "never_breaks": (ALPHABETA.replace("break", "continue"), "0,1,none"),
    "max_cuts_only": (ALPHABETA.replace("alpha >= beta:  # MIN", "False:"), "0,1,some"),
    "min_cuts_only": (ALPHABETA.replace("alpha >= beta:  # MAX", "False:"), "0,1,some"),
    "shallow_cuts": (ALPHABETA.replace("False, alpha=alpha, beta=beta", "False, alpha=best, beta=INFINITY")
                     .replace("True, alpha=alpha, beta=beta", "True, alpha=-INFINITY, beta=best")
                     .replace(">=", ">"), "0,1,some"),
    "starts_at_zero": (ALPHABETA.replace("best = -INFINITY", "best = 0"), "0,0,"),
    "same_side": (MINIMAX.replace("not SIDE", "SIDE"), "0,0,"),
    "cuts_backwards": (ALPHABETA.replace(">=", "<="), "0,0,"),
    "returns_early": (ALPHABETA.replace("        return best", "            return best"), "0,0,"),
    "returns_nothing": (ALPHABETA.replace("\n    return best", ""), "0,0,"),
    "takes_bounds": (WITH_MOVE.replace("value > a", "value >= a"), "0,0,"),
    "counts_from_one": (BEST_MOVE.replace("(max(values))", "(max(values)) + 1"), "0,0,"),
    "syntax": (ALPHABETA.replace("if SIDE:", "if SIDE"), "0,0,"),
    "recursion": (MINIMAX.replace("minimax(child", "minimax(NODE"), "0,0,"),
    "endless": (ALPHABETA.replace("for child in NODE:", "while (child := NODE[0]) is not None:"), "0,0,"),
    "exits": (MINIMAX.replace("return NODE", "__import__('os')._exit(9)"), "0,0,"),
    "unclear": ("def alphabeta(x, y, z, w):\n    return 0\n", ",,"),
}
STYLES = {
    "PARAMETERS": ["alpha, beta, SIDE", "SIDE, alpha, beta", "SIDE=True, alpha=-INFINITY, beta=INFINITY"],
    "LEAF": ["isinstance(NODE, int)", "type(NODE) == int", "type(NODE) is not list", "not isinstance(NODE, list)",
             "type(NODE) in (int, float)", "not hasattr(NODE, '__len__')", "NODE.__class__ is int"],
    "INFINITY": ["float('inf')", "math.inf", "1000"],
    "NODE": ["position", "node", "noeud", "nœud", "arbre", "gameState"],
    "SIDE": ["est_max", "is_max", "maximizingPlayer", "tour_max"],
}

folder, chance = Path(sys.argv[1]), random.Random(int(sys.argv[2]))
folder.mkdir()
for name, (source, mark) in sorted(WORK.items()):
    for word, ways in STYLES.items():
        source = source.replace(word, chance.choice(ways))
    source = "import math, random\n" + source + chance.choice(["", "print(minimax([[3, 5], [2, 9]], True))\n"])
    with open(folder / f"{name}.py", "w", encoding=chance.choice(["utf-8", "utf-8-sig"]),
              newline=chance.choice(["\n", "\r\n"])) as file:
        file.write(source)
    print(f"{name},{mark}")
