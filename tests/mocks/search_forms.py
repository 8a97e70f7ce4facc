#!/usr/bin/env python3
"""search_forms.py FOLDER writes one search in many forms, right and spoilt, and prints the name,status,prunes,form
that each deserves."""
import sys
from pathlib import Path

SEARCH = """
def alphabeta(node, is_max, alpha=-1000, beta=1000):
    if IS_LEAF:
        return VALUE
    best = -1000 if is_max else 1000
    for child in CHILDREN:
        value = alphabeta(child, not is_max, alpha, beta)
        best = max(best, value) if is_max else min(best, value)
        alpha, beta = (max(alpha, best), beta) if is_max else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best
"""
ROW = """
def minimax(depth, index, is_max, values, alpha, beta):
    if depth == 3:
        return values[index]
    for i in range(2):
        value = minimax(depth + 1, index * 2 + i, not is_max, values, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if is_max else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if is_max else beta
"""
NEGAMAX = """
def negamax(node, alpha, beta):
    if isinstance(node, int):
        return node
    for child in node:
        alpha = max(alpha, -negamax(child, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha
"""


def search(is_leaf="not isinstance(node, list)", value="node", children="node"):
    return SEARCH.replace("IS_LEAF", is_leaf).replace("VALUE", value).replace("CHILDREN", children)


def node_class(parameters, **fields):
    return f"class Node:\n    def __init__(self, {parameters}):\n" + "".join(
        f"        self.{name} = {text}\n" for name, text in fields.items())


def with_depth(source):
    return source.replace("(node, is_max", "(node, depth, is_max").replace("(child, not", "(child, depth - 1, not")


LISTS = search()
OBJECTS = node_class("name", name="name", kids="[]", score="None") + search("not node.kids", "node.score", "node.kids")
FORMS = {
    "objects": (OBJECTS, "objects"),
    "binary": (node_class("val, left=None, right=None", val="val", left="left", right="right") +
               search("node.left is None", "node.val", "(node.left, node.right)"), "objects"),
    "dictionaries": (search("'value' in node", "node['value']", "node['children']"), "dictionaries"),
    "names": ("below, worth = {}, {}\n" + search("node in worth", "worth[node]", "below[node]"), "names"),
    "row": (ROW, "row"),
    "by_depth": (with_depth(search("depth == 0")), "lists"),
}
WORK = {
    "right_to_left": (search(children="reversed(node)"), "right,all,lists"),
    "shuffled": ("import random\n" + search(children="random.sample(node, len(node))"), "right,all,lists"),
    "strict_and_hard": (LISTS.replace(">=", ">").replace("return best", "return alpha if is_max else beta"),
                        "right,all,lists"),
    "copies_first": (LISTS.replace("alphabeta", "search") + "def clone(t):\n"
                     "    return [clone(c) for c in t] if isinstance(t, list) else t\n"
                     "def alphabeta(tree):\n    return search(clone(tree), True)\n", "right,all,lists"),
    "converts_first": (LISTS.replace("alphabeta", "search") + "def real(t):\n"
                       "    return [real(c) for c in t] if isinstance(t, list) else float(t)\n"
                       "def alphabeta(tree):\n    return search(real(tree), True)\n", "right,,lists"),
    "sleeps_and_asks": ("from time import sleep\n" + LISTS.replace("    if not", "    sleep(1), input()\n    if not"),
                        "right,all,lists"),
    "annotated": (LISTS.replace("(node, is_max", "(node: Tree, is_max").replace("1000):", "1000) -> Score:"),
                  "right,all,lists"),
    "set_up_by_main": (LISTS.replace("    if not", "    global calls\n    calls += 1\n    if not") +
                       "def main():\n    global calls\n    calls = 0\nmain()\n", "right,all,lists"),
    "swallows_errors": (LISTS + "while True:\n    try:\n        int(input())\n    except:\n        pass\n",
                        "right,all,lists"),
    "leaves_for_mover": (NEGAMAX, "right,all,lists"),
    "turn_in_node": (node_class("kind, value=0, children=()", kind="kind", value="value", children="children")
                     .replace("kind", "node_type") +
                     search("not node.children", "node.value", "node.children").replace(" is_max,", "")
                     .replace(", not alpha", ", alpha").replace("is_max", "node.node_type == 'MAX'"),
                     "right,all,objects"),
    "flagged": (node_class("is_leaf, value, children", is_leaf="is_leaf", value="value", children="children") +
                search("node.is_leaf", "node.value", "node.children"), "right,all,objects"),
    "lowest_name": ("ends, below = {}, {}\n" + search("node in ends", "min(ends[node])", "below[node]"),
                    "not marked,,"),
    "returns_a_log": (LISTS.replace("alphabeta", "go") + "def alphabeta(tree):\n"
                      "    return {len(str(tree)): {'value': go(tree, True)}}\n", "right,all,lists"),
    "forgets_import": (LISTS.replace("best = -1000", "best = -math.inf"), "wrong,,lists"),
    "each_child_afresh": (LISTS.replace("alphabeta", "minimax") + "def alphabeta_decision(tree):\n"
                          "    return max(minimax(child, False) for child in tree)\n", "right,all,lists"),
    "in_try": ("try:" + LISTS.replace("\n", "\n    ") + "\nfinally:\n    pass\n", "right,all,lists"),
    "in_main": ("def main():" + LISTS.replace("\n", "\n    "), "not marked,,"),
    "blank": ("# to do\n", "not marked,,"),
    "leaf_class": (node_class("value", value="value").replace("Node", "Leaf") + node_class("below", below="below") +
                   search("isinstance(node, Leaf)", "node.value", "node.below"), "right,all,objects"),
    "heap": (ROW.replace("* 2 + i", "* 2 + 1 + i"), "not marked,,"),
    "own_depth": (with_depth(search("depth == 0 or isinstance(node, int)")).replace("alphabeta", "go") +
                  "def alphabeta(tree):\n    return go(tree, 3, True)\n", "right,all,lists"),
    "lacks_package": ("import no_such_package as np\n" + LISTS.replace("best = -1000", "best = -np.inf"),
                      "not marked,,"),
    "board": ("def minimax(board, is_max):\n    return max(board[r][c] == ' ' for r in range(3) for c in range(3))\n",
              "not marked,,"),
    "skips_third": (search(children="node[:2]"), "wrong,,lists"),
}
for name, (source, form) in FORMS.items():
    WORK[name] = source, f"right,all,{form}"
    WORK[f"{name}_wrong"] = source.replace("not is_max", "is_max"), f"wrong,,{form}"
    WORK[f"{name}_uncut"] = source.replace("break", "pass"), f"wrong,none,{form}"

folder = Path(sys.argv[1])
folder.mkdir()
for name, (source, mark) in sorted(WORK.items()):
    (folder / f"{name}.py").write_text(source)
    print(f"{name},{mark}")
