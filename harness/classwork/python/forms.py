"""The forms in which students hold a tree. Each writes a tree as Python, so a call can be shown as it is made."""
from __future__ import annotations

import ast
import inspect
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Callable

from . import naming
from .clues import Clues, unique, whole_number
from .naming import says
from .trees import Node

MOST_VALUE_FIELDS = 4
FIELD_SETTER = """\
def with_fields(node, **fields):
    for key, value in fields.items():
        setattr(node, key, value)
    return node
"""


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


@dataclass(frozen=True)
class Form:
    kind: str  # as in marks.csv
    places: dict[str, Writer]  # what goes into each parameter, global or attribute of self
    preamble: str = ""
    branching: int = 0  # the only one that it can hold, or 0


def nested(leaf: str, inner: str, child: str = "{node}") -> Writer:
    """From templates with the fields name, value, children, and first and last of those."""
    def write(pen: Pen, node: Node) -> str:
        if not node.children:
            return leaf.format(name=repr(node.name), value=pen.leaf(node))
        items = [child.format(name=repr(item.name), node=pen.child(item, write(pen, item))) for item in node.children]
        return inner.format(name=repr(node.name), children=", ".join(items), first=items[0], last=items[-1])

    return lambda pen: write(pen, pen.root)


def sequence_forms(clues: Clues, tree: str) -> Iterator[Form]:
    yield Form("lists", {tree: nested("{value}", "[{children}]")})
    yield Form("tuples", {tree: nested("{value}", "({children},)")})
    if clues.takes_nodes_apart:
        for leaf, inner in [("({name}, {value})", "[{children}]"), ("({name}, {value})", "({name}, [{children}])"),
                            ("{value}", "({name}, [{children}])"), ("[{value}, []]", "[0, [{children}]]")]:
            yield Form("pairs", {tree: nested(leaf, inner)})


def field_choices(fields: list[str], lists: list[str]) -> Iterator[tuple[list[str], str]]:
    """Which of a node's fields may hold its children, and which its value."""
    children = [[name] for name in fields if name in lists or says(name, naming.CHILDREN)]
    for pattern in (("left", "right"), ("gauche", "droit")):
        pair = [name for side in pattern for name in fields if says(name, side)]
        children = [pair] * (len(pair) == 2) + children
    for below in children:
        values = sorted((name for name in fields if name not in below), key=lambda name: not says(name, naming.VALUE))
        for value in values[:MOST_VALUE_FIELDS]:
            yield below, value


def contents(below: list[str]) -> dict[str, str]:
    return dict(zip(below, ["{first}", "{last}"] if len(below) == 2 else ["[{children}]"]))


def dictionary_forms(clues: Clues, tree: str) -> Iterator[Form]:
    def record(fields: dict[str, str]) -> str:
        return "{{" + ", ".join(f"{key!r}: {text}" for key, text in fields.items()) + "}}"

    keys = [key for key in clues.text_keys if key.isidentifier()]
    looped = [key for key in keys if any(repr(key) in loop for loop in clues.loops)]
    for below, value in field_choices(keys, looped):
        name = {key: "{name}" for key in keys if says(key, "name|nom|label|^id$")}
        branching = 2 * (len(below) == 2)
        none = {key: "None" if branching else "[]" for key in below}
        for leaf, inner in [({value: "{value}"}, contents(below)),
                            ({value: "{value}", **none}, {value: "None", **contents(below)})]:
            writer = nested(record({**name, **leaf}), record({**name, **inner}))
            yield Form("dictionaries", {tree: writer}, branching=branching)
        by_name = nested(record({value: "{value}"}), record({below[0]: "{{{children}}}"}), "{name}: {node}")
        yield Form("dictionaries", {tree: by_name})
    if any(other.words & {"dict", "values", "items"} for other in clues.family):
        yield Form("dictionaries", {tree: nested("{value}", "{{{children}}}", "{name}: {node}")})


def constructed(kind: type, name: str, below: list[str], value: str, tree: str) -> Iterator[Form]:
    """By its constructor, and where that does not take a field, by a function that sets it."""
    parameters = {key: item for key, item in inspect.signature(kind).parameters.items()
                  if item.kind in (item.POSITIONAL_OR_KEYWORD, item.KEYWORD_ONLY)}
    required = [key for key, item in parameters.items() if item.default is item.empty]
    branching = 2 * (len(below) == 2)

    def parameter_like(field: str) -> str:
        pattern = naming.VALUE if field == value else field if branching else naming.CHILDREN
        return next((key for key in parameters if says(key, pattern) and key not in below + [value]), "")

    def call(fields: dict[str, str], takes: dict[str, str], inner_value: str) -> str:
        unset = {takes[value]: inner_value, **{takes[field]: "None" if branching else "[]" for field in below}}
        given = {key: unset.get(key, "{name}") for key in required}
        given.update({takes[field]: text for field, text in fields.items() if takes[field]})
        text = f"{name}({', '.join(f'{key}={item}' for key, item in given.items())})"
        rest = [f"{field}={item}" for field, item in fields.items() if not takes[field]]
        return f"with_fields({text}, {', '.join(rest)})" if rest else text

    # Which parameter sets each field: one of its own name, or perhaps one of a like name.
    same = {field: field if field in parameters else "" for field in below + [value]}
    alike = {field: key or parameter_like(field) for field, key in same.items()}
    for takes in [same] if same == alike else [alike, same]:
        for inner_value in ["None", "0"] if takes[value] in required else ["None"]:
            writer = nested(call({value: "{value}"}, takes, inner_value), call(contents(below), takes, inner_value))
            yield Form("objects", {tree: writer}, "" if all(takes.values()) else FIELD_SETTER, branching)


def fields_of(kind: type, clues: Clues) -> list[str]:
    """Those that the search reads first."""
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    own = [*(code.co_names if code else []), *inspect.signature(kind).parameters]
    return unique([name for name in clues.attributes + own if name in own or says(name, naming.VALUE)])


def object_forms(clues: Clues, tree: str) -> Iterator[Form]:
    looped = [name for name in clues.attributes if any(f".{name}" in loop for loop in clues.loops)]
    classes = [(name, kind) for name, kind in clues.module.variables.items() if clues.module.is_own_class(kind)]
    has_class = False
    for name, kind in classes:
        for below, value in field_choices(fields_of(kind, clues), looped):
            has_class = True
            yield from constructed(kind, name, below, value, tree)
    for below, value in [] if has_class else field_choices(clues.attributes, looped):
        branching = 2 * (len(below) == 2)
        leaf = ", ".join([f"{value}={{value}}"] + [f"{field}={'None' if branching else '[]'}" for field in below])
        inner = ", ".join([f"{value}=None"] + [f"{field}={text}" for field, text in contents(below).items()])
        writer = nested(f"SimpleNamespace({leaf})", f"SimpleNamespace({inner})")
        yield Form("objects", {tree: writer}, "from types import SimpleNamespace\n", branching)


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
