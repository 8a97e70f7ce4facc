"""Writes a tree as Python, so that a call can be shown to the student just as it is made."""
from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

from .trees import Node


@dataclass(frozen=True)
class Pen:
    """Writes the leaves and the root's children: plainly for the student, or so that they can be watched."""
    root: Node
    marks_leaves: bool = False
    marks_children: bool = False

    def leaf(self, node: Node) -> str:
        return f"_leaves[{node.number}]" if self.marks_leaves else str(node.value)

    def child(self, node: Node, text: str) -> str:
        return f"_child({text})" if self.marks_children and node in self.root.children else text


Writer = Callable[[Pen], str]
Sides = tuple[str, str]  # what a node says if it is MAX's, and if it is MIN's


@dataclass(frozen=True)
class Form:
    kind: str  # as in marks.csv
    places: dict[str, Writer]  # what goes into each parameter, global or attribute of self
    preamble: str = ""
    branching: int = 0  # the only one that it can hold, or 0
    guesses_sides: bool = False
    template: tuple[str, Sides] = ("", ("", ""))  # of an inner node with fields


def nested(leaf: str, inner: str, child: str = "{node}", sides: Sides = ("", "")) -> Writer:
    """From templates with the fields name, side, value, children, and first and last of those."""
    def write(pen: Pen, node: Node) -> str:
        own = {"name": repr(node.name), "side": sides[node.mover]}
        if not node.children:
            return leaf.format(**own, value=pen.leaf(node))
        items = [child.format(name=repr(item.name), node=pen.child(item, write(pen, item))) for item in node.children]
        return inner.format(**own, children=", ".join(items), first=items[0], last=items[-1])

    return lambda pen: write(pen, pen.root)
