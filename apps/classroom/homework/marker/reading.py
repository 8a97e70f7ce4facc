"""Where the value and the move are in what a search returns."""
from __future__ import annotations

import ast
from dataclasses import dataclass

from . import naming
from .naming import says
from .source import Function
from .trees import Node
from .trial import Outcome

Answers = list[tuple[Node, Outcome]]


@dataclass(frozen=True)
class Reading:
    value: str | None = None  # the path of a part
    move: str | None = None
    move_is_child: bool = False  # and not an index
    move_is_doubtful: bool = False  # it may never have been meant as one
    has_rest: bool = False  # it returns more, which is not judged
    is_default: bool = False  # it answered no probe

    def fits(self, outcome: Outcome) -> bool:
        return all(path is None or path in outcome.parts for path in (self.value, self.move))

    def move_in(self, outcome: Outcome) -> int | None:
        part = outcome.parts[self.move or ""]
        return part.child if self.move_is_child else part.number

    def is_right(self, tree: Node, outcome: Outcome) -> bool:
        if outcome.crash or not self.fits(outcome) or (self.value is None and self.move is None):
            return False
        if self.value is not None and outcome.parts[self.value].number != tree.minimax():
            return False
        return self.move is None or self.move_is_doubtful or self.move_in(outcome) in tree.best_moves

    def count_right(self, answers: Answers) -> int:
        return sum(self.is_right(tree, outcome) for tree, outcome in answers)


def labels_of(function: Function, path: str) -> list[str]:
    """The words that the code has for a part: its key, or the variables that are returned in its place."""
    if not path[1:-1].isdigit():
        return [path.strip(".[]'")]
    place = int(path[1:-1])
    items = [item.elts[place] for item in function.results
             if isinstance(item, (ast.Tuple, ast.List)) and place < len(item.elts)]
    names = [item.left if isinstance(item, ast.BinOp) else item for item in items]
    return [item.id for item in names if isinstance(item, ast.Name)]


def find_value(function: Function, answers: Answers, paths: list[str]) -> str | None:
    def fit(path: str) -> tuple[int, int]:
        among_leaves = sum(outcome.parts[path].number in [leaf.value for leaf in tree.leaves]
                           for tree, outcome in answers)
        return Reading(value=path).count_right(answers), among_leaves

    if all(outcome.parts[""].is_simple for _, outcome in answers):
        return None if says(function.name, naming.MOVE) and not fit("")[0] else ""
    best = max(paths, key=fit)
    # An item of a returned child is a leaf too, but hardly ever the right one.
    is_of_child = all(outcome.parts[""].child is not None for _, outcome in answers)
    is_number = all(outcome.parts[best].is_simple for _, outcome in answers)
    return best if any(fit(best)) and is_number and not is_of_child else None


def read_wrong_move(function: Function, answers: Answers, value: str, paths: list[str]) -> Reading:
    """Of the items beside the value, none is always a best move. One may still be meant as a move."""
    for path in paths:
        parts = [(tree, outcome.parts[path]) for tree, outcome in answers]
        labels = labels_of(function, path)
        is_named = any(says(label, naming.INDEX) for label in labels)
        if all(part.child is not None for _, part in parts):
            return Reading(value, path, move_is_child=True, move_is_doubtful=not is_named)
        is_count = not is_named and any(says(label, naming.COUNT) for label in labels)
        if all(part.is_simple for _, part in parts) and not is_count:
            is_index = all(part.number in range(len(tree.children) + 1) for tree, part in parts)
            return Reading(value, path, move_is_doubtful=not (is_named and is_index))
    return Reading(value, has_rest=bool(paths))


def reading_of(function: Function, all_answers: Answers) -> Reading:
    """From its answers on the probes."""
    answers = [(tree, outcome) for tree, outcome in all_answers if not outcome.crash]
    if not answers:
        return Reading(value="", is_default=True)
    paths = [path for path in answers[0][1].parts if all(path in outcome.parts for _, outcome in answers)]
    moves = [Reading(move=path, move_is_child=is_child) for path in paths for is_child in (False, True)]
    move = next((reading for reading in moves if reading.count_right(answers) == len(answers)), None)
    value = find_value(function, answers, paths)
    if move and value and move.move_is_child and value.startswith(f"{move.move}"):
        value = None  # what a child holds was not given as an answer
    if move and (value is None or (move.move == value and not Reading(value).count_right(answers))):
        return move
    if move and move.move != value:
        return Reading(value, move.move, move.move_is_child)
    if value is None:
        whole = [outcome.parts[""] for _, outcome in answers]
        if all(part.child is not None for part in whole):
            return Reading(move="", move_is_child=True)
        return Reading(move="") if all(part.is_simple for part in whole) else Reading()
    beside = [path for path in paths if path.count("[") + path.count(".") == 1 and not value.startswith(path)]
    if value.startswith("."):  # the other fields of a node are no answer
        beside = [path for path in beside if says(path, naming.MOVE)]
    return read_wrong_move(function, answers, value, beside)
