"""The forms in which students hold a tree, and which of them a search may take."""
from __future__ import annotations

import ast
import itertools
from collections.abc import Iterator

from .clues import Clues, whole_number
from .records import dictionary_forms, object_forms
from .trees import Node
from .writing import Form, Pen, Writer, nested


def sequence_forms(clues: Clues, tree: str) -> Iterator[Form]:
    yield Form("lists", {tree: nested("{value}", "[{children}]")})
    yield Form("tuples", {tree: nested("{value}", "({children},)")})
    if clues.takes_nodes_apart:
        for leaf, inner in [("({name}, {value})", "[{children}]"), ("({name}, {value})", "({name}, [{children}])"),
                            ("{value}", "({name}, [{children}])"), ("[{value}, []]", "[0, [{children}]]")]:
            yield Form("pairs", {tree: nested(leaf, inner)})


def table(inner: bool, leaf: str = "", names_leaves: bool = True) -> Writer:
    """A dictionary with the children of the inner nodes, or an entry for each leaf, or both."""
    def write(pen: Pen) -> str:
        def child(node: Node) -> str:
            return pen.child(node, repr(node.name) if node.children or names_leaves else pen.leaf(node))

        entries = {node.name: f"[{', '.join(map(child, node.children))}]"
                   for node in pen.root.walk() if inner and node.children}
        entries.update({node.name: leaf.format(value=pen.leaf(node)) for node in pen.root.leaves if leaf})
        return "{" + ", ".join(f"{name!r}: {text}" for name, text in entries.items()) + "}"

    return write


def name_forms(clues: Clues, key: str) -> Iterator[Form]:
    root: dict[str, Writer] = {key: lambda pen: repr(pen.root.name)}
    tables = clues.tables_under(key)
    for children, values in itertools.permutations(tables[:3], 2):
        for leaf in ("", "[]"):
            yield Form("names", {**root, children: table(True, leaf), values: table(False, "{value}")})
    for only in tables:
        yield Form("names", {**root, only: table(True, "{value}")})
        yield Form("names", {**root, only: table(True, names_leaves=False)})


def row_forms(clues: Clues, index: str) -> Iterator[Form]:
    """The children of node i are at b × i, b × i + 1 and so on."""
    def row(pen: Pen) -> str:
        return f"[{', '.join(map(pen.leaf, pen.root.leaves))}]"

    for factor in clues.operands_beside(index, ast.Mult)[:1]:
        text = ast.unparse(factor)
        places: dict[str, Writer] = {index: lambda _: "0"}
        if clues.is_outside(factor):
            places[text] = lambda _: "2"
        for leaves in clues.tables_under(index):
            yield Form("row", {**places, leaves: row}, branching=whole_number(factor) or 2)


def forms_for(clues: Clues) -> Iterator[Form]:
    """The likeliest first."""
    function = clues.function
    keys = [name for name in function.parameters if function.roles[name] in ("", "tree")]
    for key in keys:
        yield from row_forms(clues, key)
    if function.tree_parameter:
        yield from sequence_forms(clues, function.tree_parameter)
        yield from dictionary_forms(clues, function.tree_parameter)
    if function.tree_parameter or function.has_self:
        yield from object_forms(clues, function.tree_parameter or "self")
    for key in keys:
        yield from name_forms(clues, key)
