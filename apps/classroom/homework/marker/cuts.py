"""Whether a search made alpha-beta's cuts, in the order in which it took the children."""
from __future__ import annotations

import itertools
from dataclasses import dataclass, replace
from math import inf

from .trees import Node


@dataclass(frozen=True)
class Rule:
    """What a node returns: the best value that it found, or, failing hard, a bound of its window."""
    is_hard_high: bool = False
    is_hard_low: bool = False


Rules = tuple[Rule, ...]  # the mover's, and then the opponent's


@dataclass(frozen=True)
class Count:
    verdict: str  # "all", "missed" or "uncounted"
    reached: int
    enough: int  # for the textbook's alpha-beta that cuts at α > β
    tree: Node  # in the search's order


def strict_search(node: Node, alpha: float, beta: float, sign: int, rules: Rules, reached: set[int]) -> float:
    """Negamax that cuts only at α > β."""
    if not node.children:
        reached.add(node.number)
        return sign * node.value
    best = alpha if rules[0].is_hard_low else -inf
    for child in node.children:
        best = max(best, -strict_search(child, -beta, -max(alpha, best), -sign, rules[::-1], reached))
        if best > beta:
            return beta if rules[0].is_hard_high else best
    return best


def reached_by(tree: Node, rules: Rules) -> set[int]:
    reached: set[int] = set()
    strict_search(tree, -inf, inf, 1, rules, reached)
    return reached


def in_order(node: Node, places: dict[int, int]) -> tuple[float, Node]:
    """The tree with its children in the order in which they were reached, and when it was itself."""
    if not node.children:
        return places.get(node.number, inf), node
    children = sorted((in_order(child, places) for child in node.children), key=lambda pair: pair[0])
    return children[0][0], Node(children=[child for _, child in children])


def bound(node: Node, known: set[int], unknown: float, is_max: bool = True) -> float:
    if not node.children:
        return node.value if node.number in known else unknown
    return (max if is_max else min)(bound(child, known, unknown, not is_max) for child in node.children)


def count_leaves(tree: Node, leaves: list[int]) -> Count:
    places = {number: place for place, number in enumerate(dict.fromkeys(leaves))}
    reached, ordered = set(places), in_order(tree, places)[1]
    enough = len(reached_by(ordered, (Rule(), Rule())))
    if bound(tree, reached, -inf) != bound(tree, reached, inf):  # it knew more than it was seen to read
        return Count("uncounted", len(reached), enough, ordered)
    # Strict cuts that fail hard are fewer, and still a correct alpha-beta.
    rules = [Rule(*flags) for flags in itertools.product((False, True), repeat=2)]
    is_alphabeta = len(reached) <= enough or any(
        reached == reached_by(ordered, pair) for pair in itertools.product(rules, repeat=2))
    return Count("all" if is_alphabeta else "missed", len(reached), enough, ordered)


def count_by_child(tree: Node, leaves: list[int]) -> Count:
    """For a function that chooses the move by a whole search of each child."""
    whole = count_leaves(tree, leaves)
    counts = [count_leaves(Node(children=[child]), [number for number in leaves if number in numbers])
              for child in tree.children for numbers in [{leaf.number for leaf in child.leaves}]]
    return replace(whole, verdict="all") if all(count.verdict == "all" for count in counts) else whole


def count(tree: Node, reached: list[int], at_frontier: list[int], has_bounds: bool, is_wrapper: bool) -> Count:
    """A pass that copies the tree or sorts its children reads leaves too, but not at the search's frontier."""
    found = count_leaves(tree, reached)
    if found.verdict != "missed" or not has_bounds:
        return found
    found = count_leaves(tree, at_frontier)
    return count_by_child(tree, at_frontier) if found.verdict == "missed" and is_wrapper else found
