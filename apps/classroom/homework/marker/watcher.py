"""Watches which leaves a search reaches."""
from __future__ import annotations

import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, Callable


class Leaf(int):
    """A number that tells when it is used. Fetching it or testing its type is no use of it."""

    number: int
    watcher: Watcher

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return int

    def __copy__(self) -> Leaf:
        return self

    def __deepcopy__(self, _: object) -> Leaf:
        return self


def reach(*things: object) -> None:
    for thing in things:
        if type(thing) is Leaf:
            thing.watcher.note(thing.number)


def watched(operator: Callable[..., Any]) -> Callable[..., Any]:
    def use(*operands: object) -> Any:
        reach(*operands)
        return operator(*operands)

    return use


for operation in "lt le gt ge neg add radd sub rsub mul rmul int float".split():
    setattr(Leaf, f"__{operation}__", watched(getattr(int, f"__{operation}__")))


def plain_type(*arguments: Any) -> Any:
    """Stands in for `type`, so that `type(leaf) is int`."""
    kind: type = type(*arguments)
    return int if kind is Leaf else kind


@dataclass
class Visit:
    """A call of a function that takes α and β."""
    leaves: list[int] = field(default_factory=list)
    goes_deeper: bool = False


@dataclass
class Watcher:
    path: str  # of the student's file
    bounded: set[str]  # the names of its functions that take α and β
    reached: list[int] = field(default_factory=list)  # in order, and as often as they were used
    at_frontier: list[int] = field(default_factory=list)  # by the visits that went no deeper
    visits: list[Visit] = field(default_factory=list)

    def reset(self) -> None:
        self.reached, self.at_frontier, self.visits = [], [], []

    def leaf(self, value: int, number: int) -> Leaf:
        leaf = Leaf(value)
        leaf.number, leaf.watcher = number, self
        return leaf

    def note(self, number: int) -> None:
        self.reached.append(number)
        if self.visits:
            self.visits[-1].leaves.append(number)

    def follow(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename != self.path or code.co_flags & inspect.CO_GENERATOR:
            return
        if event == "call" and code.co_name in self.bounded:
            if self.visits:
                self.visits[-1].goes_deeper = True
            self.visits.append(Visit())
        if event == "return":
            # A leaf that is returned has been searched, even if nothing is ever compared with it.
            reach(*(result if isinstance(result, tuple) else result.values() if type(result) is dict else [result]))
        if event == "return" and code.co_name in self.bounded:
            visit = self.visits.pop()
            self.at_frontier += [] if visit.goes_deeper else visit.leaves

    @contextmanager
    def watching(self, variables: dict[str, Any]) -> Iterator[None]:
        variables.setdefault("type", plain_type)
        sys.setprofile(self.follow)
        try:
            yield
        finally:
            sys.setprofile(None)
