"""The ways in which a search might be called: a form of tree, and a value for each other parameter."""
from __future__ import annotations

import ast
import inspect
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from . import choice, naming
from .clues import Clues, is_tree_of_numbers, unique, whole_number
from .forms import forms_for
from .source import Function
from .trees import Shape
from .writing import Form, Pen

ANY_DEPTH = 100
INFINITY = "float('inf')"  # an import of math would mend a file that lacks one
HEIGHT = "<height>"  # stands for the tree's
Arguments = dict[str, str]  # as Python; by parameter, global or attribute of self


@dataclass(frozen=True)
class Call:
    function: Function
    form: Form
    shape: Shape
    arguments: Arguments
    owner: str  # makes the object that a method is called on
    guesses_side: bool
    guesses_arguments: bool  # some are copied from the student's example, and may be of its tree

    def write(self, pen: Pen) -> tuple[str, str]:
        """The lines that prepare the call, and the call."""
        given = {name: text.replace(HEIGHT, str(pen.root.height)) for name, text in self.arguments.items()}
        given.update({place: write(pen) for place, write in self.form.places.items()})
        lines = [f"agent = {given.pop('self', self.owner)}\n"] if self.function.has_self else []
        lines += [f"{re.sub(r'^self[.]', 'agent.', place)} = {text}\n"
                  for place, text in given.items() if place not in self.function.parameters]

        by_keyword = {argument.arg for argument in self.function.syntax.args.kwonlyargs}
        items = []
        has_gap = False
        for name in self.function.parameters:
            has_gap |= name not in given or name in by_keyword
            if name in given:
                items.append(f"{name}={given[name]}" if has_gap else given[name])
        callee = f"agent.{self.function.name}" if self.function.has_self else str(self.function)
        call = f"{callee}({', '.join(items)})"
        return self.form.preamble + "".join(lines), call


def ways_to_say_max(clues: Clues, parameter: str) -> list[str]:
    """Only one, if the code says which it is."""
    role = clues.function.roles[parameter]
    names = {name for other in clues.family for name, own in other.roles.items() if own == role}
    words = clues.words_for_sides(names.__contains__)
    for_max = clues.word_for("max", words)
    if for_max:
        return [for_max]
    if role != "side" and all(word in ("True", "False") for word in words):
        return ["True" if role == "is_max" else "False"]
    example = clues.repeatable(clues.example.get(parameter))
    usual = ["1", "0"] if clues.operands_beside(parameter, ast.Mult) else ["True", "False", "'MAX'", "'X'", "'O'"]
    return unique([example] * (example is not None) + words + usual)


def depth_choices(clues: Clues, is_row: bool) -> Iterator[tuple[Arguments, Shape]]:
    """Those that suit the most trees first."""
    function = clues.function
    depth, limit = function.parameter_for("depth"), function.parameter_for("limit")
    bounds = clues.compared_with(depth)
    limit = limit or next((ast.unparse(item) for item in bounds if clues.is_outside(item)), "")
    counts_down = bool(clues.operands_beside(depth, ast.Sub)) and not clues.operands_beside(depth, ast.Add)

    def settings(start: str, end: str) -> Arguments:
        return {name: text for name, text in ((depth, start), (limit, end)) if name}

    general = Shape(is_level=is_row)
    if counts_down:
        for start in [] if is_row else [ANY_DEPTH, ANY_DEPTH + 1]:  # the side may go by the parity
            yield {depth: str(start)}, general
        yield {depth: HEIGHT}, Shape(is_level=True)
        return
    fixed = [number for number in map(whole_number, bounds) if number and number < 8]
    if not (is_row and (limit or fixed)):
        for first in unique(["0", "1" if clues.example.get(depth) == "1" else "0"]):
            yield settings(first, str(ANY_DEPTH)), general
    if limit:
        yield settings("0", HEIGHT), Shape(is_level=True)
    for number in fixed[:1]:
        yield settings("0", str(number)), Shape(is_level=True, depth=number)


def shapes_for(clues: Clues, form: Form, shape: Shape) -> Iterator[Shape]:
    """Only what the code shows narrows the trees, never a wrong answer."""
    branching = form.branching
    if not branching and clues.is_for_two_children and form.kind != "pairs":
        has_binary_example = clues.example_tree is not None and is_tree_of_numbers(clues.example_tree, 2)
        branching = 2 * (form.kind != "lists" or has_binary_example)
    yield replace(shape, branching=branching)
    knows_side = any(role in naming.SIDE_ROLES for other in clues.family for role in other.roles.values())
    if choice.negates_a_call(clues.family) and not knows_side and not shape.depth:
        # This negamax reads each leaf as the value for the player to move there.
        yield replace(shape, branching=branching, is_level=True, is_even=True)


def owners_for(clues: Clues) -> list[str]:
    """Ways to make the object of a method."""
    name = clues.function.owner
    kind = clues.module.variables.get(name)
    if not clues.function.has_self or not clues.module.is_own_class(kind) or not callable(kind):
        return [f"{name}()"]
    parameters = inspect.signature(kind).parameters
    example = clues.example_of(name, list(parameters))
    required = [key for key, item in parameters.items()
                if item.default is item.empty and item.kind == item.POSITIONAL_OR_KEYWORD]
    made = f"{name}({', '.join(clues.repeatable(example.get(key)) or 'None' for key in required)})"
    return [made, f"{name}.__new__({name})"] if required else [made]


def calls_in(clues: Clues, form: Form) -> Iterator[Call]:
    function = clues.function
    roles = {name: role for name, role in function.roles.items() if name not in form.places}
    sides = [name for name, role in roles.items() if role in naming.SIDE_ROLES]
    if len(sides) > 1:
        sides = [name for name in sides if name not in function.defaults] or sides
    for depths, depth_shape in depth_choices(clues, form.kind == "row"):
        known = {name: f"-{INFINITY}" if role == "alpha" else INFINITY for name, role in roles.items()
                 if role in ("alpha", "beta") and name not in function.defaults}
        known.update(depths)
        rest = [name for name in roles if name not in [*known, *sides[:1], *function.defaults]]
        copied = {name: text for name in rest if (text := clues.repeatable(clues.example.get(name))) is not None}
        if len(copied) < len(rest):
            continue
        ways = [{sides[0]: way} for way in ways_to_say_max(clues, sides[0])] if sides else [{}]
        for shape, side, owner in itertools.product(shapes_for(clues, form, depth_shape), ways, owners_for(clues)):
            yield Call(function, form, shape, {**known, **copied, **side}, owner,
                       guesses_side=len(ways) > 1 or form.guesses_sides, guesses_arguments=bool(copied))


def calls_for(clues: Clues) -> Iterator[Call]:
    for form in forms_for(clues):
        yield from calls_in(clues, form)
