"""Trees whose nodes have named fields: objects and dictionaries."""
from __future__ import annotations

import inspect
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from . import naming
from .clues import Clues, unique
from .naming import says
from .writing import Form, Sides, nested

MOST_VALUE_FIELDS = 4
FIELD_SETTER = """\
def with_fields(node, **fields):
    for key, value in fields.items():
        setattr(node, key, value)
    return node
"""


@dataclass(frozen=True)
class Record:
    """Which of a node's fields hold what."""
    below: list[str]  # its children: a list of them, or a left and a right one
    value: str
    flag: str = ""  # whether it is a leaf
    turn: str = ""  # whose move it is there
    sides: Sides = ("", "")
    guesses_sides: bool = False

    @property
    def branching(self) -> int:
        return 2 if len(self.below) == 2 else 0

    @property
    def childless(self) -> dict[str, str]:
        return {field: "None" if self.branching else "[]" for field in self.below}

    @property
    def leaf(self) -> dict[str, str]:
        fields = {self.value: "{value}", self.flag: "True", self.turn: "{side}"}
        return {field: text for field, text in fields.items() if field}

    @property
    def inner(self) -> dict[str, str]:
        children = dict(zip(self.below, ["{first}", "{last}"] if self.branching else ["[{children}]"]))
        fields = {self.flag: "False", self.turn: "{side}", **children}
        return {field: text for field, text in fields.items() if field}

    def form(self, kind: str, tree: str, leaf: str, inner: str, preamble: str = "", child: str = "{node}") -> Form:
        places = {tree: nested(leaf, inner, child, self.sides)}
        return Form(kind, places, preamble, self.branching, self.guesses_sides, (inner, self.sides))


def sides_in(field: str, clues: Clues) -> list[Sides]:
    """Only one pair, if the code says which is MAX."""
    words = clues.words_for_sides(lambda text: text.endswith((f".{field}", f"[{field!r}]")))
    named = clues.word_for("max", words), clues.word_for("min", words)
    if named[0] and named[1]:
        return [(named[0], named[1])]
    if says(field, "max|min") and set(words) <= {"True", "False"}:
        return [("True", "False") if says(field, "max") else ("False", "True")]
    first, second = (words + ["True", "False"])[:2] if len(words) != 1 else (words[0], "None")
    return [(first, second), (second, first)]


def records_for(fields: list[str], read: list[str], clues: Clues) -> Iterator[Record]:
    """`read` are the fields that the search reads."""
    children = [[name] for name in fields
                if says(name, naming.CHILDREN) or any(re.search(rf"[.']{name}\b", loop) for loop in clues.loops)]
    for pattern in naming.TWO_CHILDREN:
        pair = [name for side in pattern for name in fields if says(name, side)]
        children = [pair] * (len(pair) == 2) + children
    turns = [name for name in fields
             if name in read and naming.roles_of([name])[name] in naming.SIDE_ROLES and not says(name, naming.VALUE)]
    flag = next((name for name in fields if name in read and says(name, naming.LEAF_FLAG)), "")
    for below in children:
        others = [name for name in fields if name not in [*below, *turns, flag]]
        for value in sorted(others, key=lambda name: not says(name, naming.VALUE))[:MOST_VALUE_FIELDS]:
            ways = sides_in(turns[0], clues) if turns else []
            yield from (Record(below, value, flag, turns[0], sides, len(ways) > 1) for sides in ways)
            if not ways:
                yield Record(below, value, flag)


def dictionary_forms(clues: Clues, tree: str) -> Iterator[Form]:
    keys = [key for key in clues.text_keys if key.isidentifier()]
    names = {key: "{name}" for key in keys if says(key, "name|nom|label|^id$")}

    def braced(fields: dict[str, str]) -> str:
        return "{{" + ", ".join(f"{key!r}: {text}" for key, text in {**names, **fields}.items()) + "}}"

    for record in records_for(keys, keys, clues):
        yield record.form("dictionaries", tree, braced(record.leaf), braced(record.inner))
        yield record.form("dictionaries", tree, braced({**record.leaf, **record.childless}),
                          braced({record.value: "None", **record.inner}))
        yield record.form("dictionaries", tree, braced(record.leaf),
                          braced({**record.inner, record.below[0]: "{{{children}}}"}), child="{name}: {node}")
        if clues.tested_types:
            yield record.form("dictionaries", tree, "{value}", braced(record.inner))
    if any(other.words & {"dict", "values", "items"} for other in clues.family):
        yield Form("dictionaries", {tree: nested("{value}", "{{{children}}}", "{name}: {node}")})


def call_of(name: str, arguments: dict[str, str], *first: str) -> str:
    return f"{name}({', '.join([*first, *(f'{key}={text}' for key, text in arguments.items())])})"


def constructed(kind: type, name: str, record: Record, tree: str) -> Iterator[Form]:
    """By its constructor, and where that does not take a field, by a function that sets it."""
    parameters = {key: item for key, item in inspect.signature(kind).parameters.items()
                  if item.kind in (item.POSITIONAL_OR_KEYWORD, item.KEYWORD_ONLY)}
    required = [key for key, item in parameters.items() if item.default is item.empty]
    fields = [*record.leaf, *record.below]

    def parameter_like(field: str) -> str:
        pattern = naming.VALUE if field == record.value else naming.CHILDREN if [field] == record.below else field
        return next((key for key in parameters if says(key, pattern) and key not in fields), "")

    def node(given: dict[str, str], takes: dict[str, str], inner_value: str) -> str:
        unset = {takes[field]: text for field, text in {record.value: inner_value, **record.childless}.items()}
        arguments = {key: unset.get(key, "{name}") for key in required}
        arguments.update({takes[field]: text for field, text in given.items() if takes[field]})
        rest = {field: text for field, text in given.items() if not takes[field]}
        return call_of("with_fields", rest, call_of(name, arguments)) if rest else call_of(name, arguments)

    # Which parameter sets each field: one of its own name, or perhaps one of a like name.
    same = {field: field if field in parameters else "" for field in fields}
    alike = {field: key or parameter_like(field) for field, key in same.items()}
    for takes in [same] if same == alike else [alike, same]:
        for inner_value in ["None", "0"] if takes[record.value] in required else ["None"]:
            yield record.form("objects", tree, node(record.leaf, takes, inner_value),
                              node(record.inner, takes, inner_value), "" if all(takes.values()) else FIELD_SETTER)


def fields_of(kind: type, clues: Clues) -> list[str]:
    """Those that the search reads come first."""
    code = getattr(vars(kind).get("__init__"), "__code__", None)
    own = [*(code.co_names if code else []), *inspect.signature(kind).parameters]
    return unique([name for name in clues.attributes + own if name in own or says(name, naming.VALUE)])


def with_other_leaves(form: Form, classes: list[tuple[str, type]], tree: str) -> Iterator[Form]:
    """Where leaves are told by their type: plain numbers, or a class that takes only the value."""
    inner, sides = form.template
    leaves = [f"{name}({{value}})" for name, kind in classes if len(inspect.signature(kind).parameters) == 1]
    for leaf in ["{value}", *leaves]:
        yield replace(form, places={tree: nested(leaf, inner, sides=sides)})


def object_forms(clues: Clues, tree: str) -> Iterator[Form]:
    classes = [(name, kind) for name, kind in clues.module.variables.items() if clues.module.is_own_class(kind)]
    own = [form for name, kind in classes for record in records_for(fields_of(kind, clues), clues.attributes, clues)
           for form in constructed(kind, name, record, tree)]
    yield from own
    for form in own if clues.tested_types else []:
        yield from with_other_leaves(form, classes, tree)
    for record in [] if own else records_for(clues.attributes, clues.attributes, clues):
        yield record.form("objects", tree, call_of("SimpleNamespace", {**record.leaf, **record.childless}),
                          call_of("SimpleNamespace", {record.value: "None", **record.inner}),
                          "from types import SimpleNamespace\n")
