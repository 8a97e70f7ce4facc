"""Makes one call of a search, and takes its answer apart."""
from __future__ import annotations

import builtins
import random
import signal
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

from .calls import Call
from .loading import Module
from .processes import Died, apart
from .trees import Node
from .watcher import Watcher
from .writing import Pen

MOST_PARTS = 6
IDLE_FACTOR = 6  # a call that only waits gets this many times as long


@dataclass(frozen=True)
class Part:
    """What a search returned, or an item of that."""
    text: str
    number: int | None  # if it is a whole one
    child: int | None  # if it is one of the root's children, or its name
    is_simple: bool  # a number or None


@dataclass
class Outcome:
    parts: dict[str, Part] = field(default_factory=dict)  # by how they are reached: "", "[1]", ".value"
    crash: str = ""
    excuse: str = ""  # for the crash
    is_late: bool = False
    reached: list[int] = field(default_factory=list)
    at_frontier: list[int] = field(default_factory=list)


def items_of(item: Any) -> list[tuple[str, Any]]:
    if isinstance(item, (tuple, list)):
        return [(f"[{index}]", part) for index, part in enumerate(item[:MOST_PARTS])]
    if isinstance(item, dict):
        return [(f"[{key!r}]", part) for key, part in item.items()][:MOST_PARTS]
    fields = {} if isinstance(item, Real) else getattr(item, "__dict__", {})
    return [(f".{name}", part) for name, part in fields.items()]


def parts_of(answer: object, children: list[object], tree: Node) -> Iterator[tuple[str, Part]]:
    """Two levels deep, the shallowest first."""
    names = [child.name for child in tree.children]
    first = items_of(answer)
    second = [(path + key, part) for path, item in first for key, part in items_of(item)]
    for path, item in [("", answer), *first, *second]:
        is_number = isinstance(item, Real) and not isinstance(item, bool)
        number = int(item) if is_number and abs(item) < 1e9 and item % 1 == 0 else None
        same = [index for index, child in enumerate(children) if child is item]
        if type(item) in (list, tuple, dict, str) or is_number:
            same = same or [index for index, child in enumerate(children) if item == child or item == names[index]]
        yield path, Part(repr(item)[:40] if number is None else str(number), number, next(iter(same), None),
                         is_number or item is None)


def make_call(module: Module, call: Call, tree: Node, watcher: Watcher | None) -> Outcome:
    children: list[object] = []
    prompts: list[object] = []

    def keep(child: object) -> object:
        children.append(child)
        return child

    def press_enter(prompt: object = "") -> str:
        prompts.append(prompt)
        return ""

    setattr(builtins, "input", press_enter)
    variables = module.variables
    variables["_child"] = keep
    if watcher:
        watcher.reset()
        variables["_leaves"] = [watcher.leaf(leaf.value, leaf.number) for leaf in tree.leaves]
    setup, text = call.write(Pen(tree, marks_leaves=bool(watcher), marks_children=True))
    random.seed(1)
    outcome = Outcome()
    try:
        exec(setup, variables)
        with watcher.watching(variables) if watcher else nullcontext():
            answer = eval(text, variables)
    except BaseException as error:
        crash = module.source.describe(error)
        outcome = Outcome(crash=crash, excuse=crash if prompts else module.excuse_for(error))
    if watcher:
        outcome.reached, outcome.at_frontier = list(watcher.reached), watcher.at_frontier
    if not outcome.crash:
        outcome.parts = dict(parts_of(answer, children, tree))
    return outcome


def limit_time(seconds: float) -> None:
    """Of the processor, so that a busy machine changes no result. Then this process ends. 0 is no limit."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.setitimer(signal.ITIMER_REAL, IDLE_FACTOR * seconds)


def run(module: Module, call: Call, tree: Node, watcher: Watcher | None, seconds: float = 0) -> Outcome:
    """In a process of its own, so that it finds nothing that another call has left."""
    def work() -> Outcome:
        limit_time(seconds)
        return make_call(module, call, tree, watcher)

    try:
        return apart(work)
    except Died as end:
        code = end.args[0]
        if -code in (signal.SIGPROF, signal.SIGALRM):
            return Outcome(crash=f"no answer in {seconds} s", is_late=True)
        how = f"exited with status {code}" if code >= 0 else f"was killed by signal {-code} ({signal.strsignal(-code)})"
        return Outcome(crash=f"Python {how}")
