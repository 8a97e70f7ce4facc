"""The trees that a search is tried on, and their true values."""
from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any

Nested = Any  # a number, or a list of them at any depth


@dataclass(frozen=True)
class Shape:
    """Which trees a search is written for. ../../check/small_tree.h has the same."""
    branching: int = 0  # of every inner node; 0 for any
    is_level: bool = False  # all leaves are at one depth
    depth: int = 0  # that one; 0 for any
    is_even: bool = False  # that depth is


@dataclass(eq=False)
class Node:
    value: int = 0  # of a leaf
    children: list[Node] = field(default_factory=list)
    name: str = ""
    number: int = 0  # of a leaf, from the left
    mover: int = 0  # 0 for MAX, and 1 for MIN

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def leaves(self) -> list[Node]:
        return [node for node in self.walk() if not node.children]

    @property
    def height(self) -> int:
        return max((1 + child.height for child in self.children), default=0)

    def minimax(self, is_max: bool = True) -> int:
        return (max if is_max else min)((child.minimax(not is_max) for child in self.children), default=self.value)

    @property
    def best_moves(self) -> list[int]:
        values = [child.minimax(False) for child in self.children]
        return [move for move, value in enumerate(values) if value == max(values)]

    def nested(self) -> Nested:
        return [child.nested() for child in self.children] or self.value


def tree_of(nested: Nested) -> Node:
    """Its nodes are named A, B, C and so on, level by level."""
    def build(item: Nested) -> Node:
        return Node(children=[build(child) for child in item]) if isinstance(item, list) else Node(item)

    queue = [build(nested)]
    for index, node in enumerate(queue):
        node.name = ascii_uppercase[index % 26] + str(index // 26 or "")
        for child in node.children:
            child.mover = 1 - node.mover
        queue += node.children
    for number, leaf in enumerate(queue[0].leaves):
        leaf.number = number
    return queue[0]


def probes(shape: Shape) -> list[Node]:
    """Plain trees, on which to find out how a search is called. They are level, and have one best move, which
    varies. No value can be taken for a move."""
    chance = random.Random(1)

    def grow(depth: int, width: int) -> Nested:
        if not depth:
            return chance.randrange(10, 100)
        return [grow(depth - 1, shape.branching or 2) for _ in range(width)]

    depths = [2, 2, 2, 4, 4, 4] if shape.is_even else [1, 2, 2, 3, 4, 5]
    deepest = {3: 4, 4: 3}.get(shape.branching, 5 if shape.branching < 3 else 2)
    width = shape.branching or 3
    found: list[Node] = []
    while len(found) < len(depths):
        tree = tree_of(grow(shape.depth or min(depths[len(found)], deepest), width))
        if tree.best_moves == [(len(found) + 1) % width]:
            found.append(tree)
    return found
