"""Finds how a search is called, by trying the likely calls on a few plain trees.

A call that gives right answers is the one. Where none does, the search is only judged if the call is beyond doubt:
a wrong guess must never become a student's fault.
"""
from __future__ import annotations

import ast
import itertools
from dataclasses import dataclass

from . import choice, trial
from .calls import Call, calls_for
from .clues import Clues, is_tree_of_numbers
from .loading import Module
from .reading import Answers, Reading, reading_of
from .source import Function, nodes_in, parameters_of
from .trees import Node, probes
from .watcher import Watcher

PROBE_SECONDS = 0.5
MOST_CALLS, MOST_LATE = 150, 2
PROBE_COUNT = 6


@dataclass(frozen=True)
class Finding:
    function: Function
    call: Call | None = None
    reading: Reading = Reading()
    right: int = 0  # of the probes
    doubt: str = ""  # why it cannot be marked; ../submission.h has the words
    detail: str = ""

    @property
    def rank(self) -> int:
        return 0 if self.doubt else 1 + self.right


def watcher_for(module: Module, function: Function) -> Watcher:
    definitions = nodes_in([other.syntax for other in module.source.family_of(function)], ast.FunctionDef)
    bounded = {item.name for item in definitions if choice.has_bounds(parameters_of(item.args))}
    return Watcher(module.source.path, bounded)


@dataclass
class Probed:
    call: Call
    answers: Answers
    reading: Reading

    @property
    def right_trees(self) -> list[Node]:
        return [tree for tree, outcome in self.answers if self.reading.is_right(tree, outcome)]

    @property
    def is_always_right(self) -> bool:
        return len(self.right_trees) == PROBE_COUNT

    @property
    def understood(self) -> int:
        """On how many probes it reached leaves, and came back."""
        return sum(bool(outcome.reached) and not outcome.crash for _, outcome in self.answers)


def probe(module: Module, call: Call, watcher: Watcher | None) -> Probed:
    """It gives up on a call that hangs, or that crashes on all of the first few trees."""
    answers: Answers = []
    for tree in probes(call.shape):
        answers.append((tree, trial.run(module, call, tree, watcher, PROBE_SECONDS)))
        if answers[-1][1].is_late or (len(answers) == 2 and all(outcome.crash for _, outcome in answers)):
            break
    return Probed(call, answers, reading_of(call.function, answers))


def probe_all(clues: Clues) -> list[Probed]:
    """Up to the first that is always right."""
    watcher = watcher_for(clues.module, clues.function)
    tried: list[Probed] = []
    for call in itertools.islice(calls_for(clues), MOST_CALLS):
        tried.append(probe(clues.module, call, watcher))
        late = sum(probed.answers[-1][1].is_late for probed in tried)
        if tried[-1].is_always_right or late == MOST_LATE:
            break
    return tried


def is_beyond_doubt(best: Probed, tried: list[Probed], clues: Clues) -> bool:
    """Of a call that is not always right."""
    call, right = best.call, best.right_trees
    if any(outcome.crash in clues.module.errors for _, outcome in best.answers):
        return True  # the student's own example ends in the same way
    if call.guesses_arguments or call.form.kind == "pairs":
        return False
    first_outcomes = {probed.answers[0][1].crash for probed in tried if probed.call.form is call.form}
    crashes_alike = len(first_outcomes) == 1 and "" not in first_outcomes
    if call.guesses_side and not right and not crashes_alike:
        return False
    if call.form.kind in ("lists", "tuples"):
        if clues.surely_takes_lists:
            return True
        if clues.example_tree is not None and not is_tree_of_numbers(clues.example_tree):
            return False
    if call.form.kind in ("objects", "dictionaries", "names") and not clues.alternates_by_itself:
        return False  # whose turn it is may be kept with its nodes, in a way that was missed
    # A move is often right by chance, and a value hardly ever.
    depths_solved = {tree.height for tree in right if best.reading.value is not None}
    return best.understood == PROBE_COUNT or len(depths_solved) > 1


def stops_short(best: Probed) -> bool:
    """It is right on shallow trees, and never gets to the leaves of a deep one."""
    deep = [outcome for tree, outcome in best.answers if tree not in best.right_trees]
    return bool(best.right_trees) and all(not outcome.reached and not outcome.is_late for outcome in deep)


def likeliest(tried: list[Probed], clues: Clues) -> Probed:
    """Lists are always tried, and any other form only if the code hints at it."""
    def fit(probed: Probed) -> tuple[int, int, bool]:
        return len(probed.right_trees), probed.understood, probed.call.form.kind not in ("lists", "tuples")

    lists = [probed for probed in tried if probed.call.form.kind == "lists"]
    return max(lists if lists and clues.surely_takes_lists else tried, key=fit)


def doubt_on(best: Probed, plain: Probed, tried: list[Probed], clues: Clues) -> Finding | None:
    """Of a call that is not always right. `plain` is the same without watching."""
    function = clues.function
    excuse = next((outcome.excuse for _, outcome in plain.answers if outcome.excuse), "")
    if excuse:
        return Finding(function, doubt="missing", detail=excuse)
    if stops_short(best) and clues.has_depth_of_its_own:
        return Finding(function, doubt="depth")
    if not is_beyond_doubt(best, tried, clues):
        return Finding(function, doubt="form", detail=plain.answers[0][1].crash)
    return None


def examine(function: Function, module: Module) -> Finding:
    if not function.results and function.tree_parameter in function.words:  # it prints its answer, or stores it
        return Finding(function, doubt="result")
    clues = Clues(function, module)
    tried = probe_all(clues)
    if not tried:
        return Finding(function, doubt="parameters", detail=f"{function}({', '.join(function.parameters)})")
    best = tried[-1]
    if not best.is_always_right:
        watched = likeliest(tried, clues)
        best = probe(module, watched.call, None)  # watching may be what it trips over
        doubt = None if best.is_always_right else doubt_on(watched, best, tried, clues)
        if doubt:
            return doubt
    if best.reading.value is None and best.reading.move is None:
        return Finding(function, doubt="result")
    return Finding(function, best.call, best.reading, len(best.right_trees))


def find_call(function: Function, module: Module) -> Finding:
    """Of the function, or if it cannot be marked, of a search that it calls."""
    findings = []
    for candidate in choice.with_fallbacks(function, module.source):
        findings.append(examine(candidate, module))
        if not findings[-1].doubt:
            return findings[-1]
    return findings[0]
