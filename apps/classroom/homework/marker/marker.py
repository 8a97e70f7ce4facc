"""Calls a student's search on the trees that ../submission.c sends.

The arguments are the file, the function's name or "", and "move" if one is required. It prints a line of JSON on
how it will call the search, or why it cannot, and then two for each tree that it reads: the call, and what came of it.
"""
from __future__ import annotations

import ast
import json
import os
import sys
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TextIO

from . import choice, loading, naming, probing, source
from .examiner import Examiner, Reply
from .loading import Module
from .probing import Finding
from .processes import Died, apart
from .source import Function, Source

BEST_RANK = 1 + probing.PROBE_COUNT
SERVED, DIED = BEST_RANK + 1, -1


@dataclass
class Task:
    file: Source
    function: Function
    is_substitute: bool  # the file lacks the one that was asked for
    trees: TextIO
    replies: TextIO


def say(replies: TextIO, reply: Reply) -> None:
    print(json.dumps(reply, ensure_ascii=False), file=replies, flush=True)


def introduction(task: Task, module: Module, finding: Finding) -> Reply:
    reply: Reply = {"function": str(finding.function), "doubt": finding.doubt, "detail": finding.detail}
    if not finding.call:
        return reply
    movers = [other for other in task.file.functions if other != finding.function and other.results
              and other.parameters and finding.function in task.file.called_by(other)
              and other not in task.file.called_by(finding.function)]
    family = task.file.family_of(finding.function)
    words = {word for other in family for word in other.words | source.names_in(other.syntax, ast.Store)}
    return {
        **reply,
        **asdict(finding.call.shape),
        "form": finding.call.form.kind,
        "should_prune": choice.leads_to_pruning(task.function, task.file),
        "is_substitute": task.is_substitute,
        "gives_value": finding.reading.value is not None,
        "gives_move": finding.reading.move is not None,
        "move_is_doubtful": finding.reading.move_is_doubtful,
        "has_rest": finding.reading.has_rest,
        "move_function": str(movers[0]) if movers else "",
        "mentions_move": any(naming.says(word, rf"(best|meilleur).*({naming.INDEX}|child|fils)") for word in words)
        or any(isinstance(result, ast.Tuple) for result in finding.function.results),
        "is_as_run": module.is_as_run,
    }


def serve_if_ranked(task: Task, with_examples: bool, least_rank: int) -> int:
    """Loads the file, and answers all trees if that went well enough. Gives SERVED, or else how well it went."""
    def work() -> int:
        module = loading.load(task.file, with_examples)
        finding = probing.find_call(task.function, module)
        if finding.rank < least_rank:
            return finding.rank
        say(task.replies, introduction(task, module, finding))
        if finding.call:
            examiner = Examiner(module, finding.call, finding.reading)
            for nested in map(json.loads, task.trees):
                say(task.replies, examiner.announce(nested))
                say(task.replies, examiner.answer(nested))
        return SERVED

    try:
        return apart(work)
    except Died:
        return DIED


def serve(task: Task) -> None:
    """The file is run as the student runs it, unless the search does better without its examples."""
    rank = serve_if_ranked(task, True, BEST_RANK)
    if rank == SERVED or serve_if_ranked(task, False, rank + 1) == SERVED:
        return
    if rank == DIED or serve_if_ranked(task, True, 0) != SERVED:
        say(task.replies, {"doubt": "loading"})


def main(name: str, wanted: str, required: str) -> None:
    trees = open(os.dup(0))
    replies = open(os.dup(1), "w", encoding="utf-8", errors="replace")
    print(file=replies)  # after whatever Python said at its start
    for stream in range(3):
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    path = Path(name).absolute()
    # Last, so that a student's random.py hides nothing.
    sys.path[:] = [*filter(None, sys.path), str(path.parent), os.getcwd()]
    del sys.modules["harness"]  # a helper may have that name
    setattr(time, "sleep", lambda _: None)  # pauses are for people who watch

    try:
        file = source.read(path)
    except source.Unreadable as error:
        return say(replies, {"fault": "file", "detail": str(error)})
    asked_for = choice.named(file, wanted) if wanted else []
    found = asked_for or choice.searches(file, required == "move") or file.functions[:len(file.functions) == 1]
    if not found:
        return say(replies, {"doubt": "function", "detail": ", ".join(map(str, file.functions))})
    serve(Task(file, found[0], bool(wanted) and not asked_for, trees, replies))
