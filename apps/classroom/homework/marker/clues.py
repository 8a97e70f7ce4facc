"""What the text of a search tells about the trees and the arguments that it expects."""
from __future__ import annotations

import ast
import re
from functools import cached_property
from typing import Any, Callable

from .loading import Module
from .naming import FOR_MIN, SIDE_ROLES, roles_of, says
from .source import Function, Syntax, names_in, nodes_in, words_in

NUMBER_OR_LIST = {"list", "int", "float", "Number", "Real", "Sequence", "Iterable"}


def unique(items: list[Any]) -> list[Any]:
    return list(dict.fromkeys(items))


def whole_number(expression: ast.AST) -> int | None:
    return expression.value if isinstance(expression, ast.Constant) and type(expression.value) is int else None


def is_tree_of_numbers(item: object, most_children: int = 1000) -> bool:
    if isinstance(item, (list, tuple)):
        return len(item) <= most_children and all(is_tree_of_numbers(child, most_children) for child in item)
    return isinstance(item, (int, float))


class Clues:
    """Of a function and all that it calls."""

    def __init__(self, function: Function, module: Module) -> None:
        self.function, self.module = function, module
        self.family = module.source.family_of(function)
        self.node_names = {other.tree_parameter for other in self.family} - {""}

    def all(self, kind: type[Syntax]) -> list[Syntax]:
        return nodes_in([other.syntax for other in self.family], kind)

    def value_of(self, text: str) -> object:
        """Of a name or a literal; else None."""
        if text in self.module.variables:
            return self.module.variables[text]
        assigned = [item.value for item in nodes_in([self.module.source.tree], ast.Assign)
                    if ast.unparse(item.targets[0]) == text]
        try:
            return ast.literal_eval(assigned[-1] if assigned else text)
        except (ValueError, TypeError, SyntaxError):
            return None

    def example_of(self, name: str, parameters: list[str]) -> dict[str, str]:
        """The arguments of a call from outside the search, or else from the function that starts it."""
        source = self.module.source
        recursive = [other.syntax for other in self.family if other in source.called_by(other)]
        inner = set(nodes_in(recursive, ast.Call))
        for call in nodes_in([source.tree], ast.Call):
            if call not in inner and ast.unparse(call.func).rpartition(".")[2] == name:
                pairs = [*zip(parameters, call.args), *((item.arg or "", item.value) for item in call.keywords)]
                return {parameter: ast.unparse(argument) for parameter, argument in pairs}
        return {}

    @cached_property
    def example(self) -> dict[str, str]:
        return self.example_of(self.function.name, self.function.parameters)

    def repeatable(self, argument: str | None) -> str | None:
        """An example's argument, as it can be written at the end of the file; or None."""
        known = {*self.module.variables, "float", "set", "dict", "list"}
        if argument is None or names_in(ast.parse(argument)) <= known:
            return argument
        value = self.value_of(argument)
        return None if value is None else repr(value)

    @cached_property
    def example_tree(self) -> object:
        return self.value_of(self.example.get(self.function.tree_parameter, "None"))

    @cached_property
    def tested_types(self) -> set[str]:
        tests: list[ast.AST] = [call for call in self.all(ast.Call) if ast.unparse(call.func) == "isinstance"]
        tests += [test for test in self.all(ast.Compare) if words_in(test) & {"type", "__class__"}]
        types = {word for test in tests for word in words_in(test)}
        asks_for_length = any(item.value in ("__len__", "__iter__") for item in self.all(ast.Constant))
        return types | ({"list"} if asks_for_length else set())

    @cached_property
    def lookups(self) -> list[tuple[ast.expr, ast.expr]]:
        """Each `a[b]`, `a.get(b)` and `b in a`, as (a, b)."""
        found = [(item.value, item.slice) for item in self.all(ast.Subscript) if isinstance(item.ctx, ast.Load)]
        found += [(call.func.value, call.args[0]) for call in self.all(ast.Call)
                  if isinstance(call.func, ast.Attribute) and call.func.attr == "get" and call.args]
        found += [(test.comparators[0], test.left) for test in self.all(ast.Compare)
                  if isinstance(test.ops[0], (ast.In, ast.NotIn))]
        return found

    @cached_property
    def text_keys(self) -> list[str]:
        return unique([key.value for _, key in self.lookups
                       if isinstance(key, ast.Constant) and isinstance(key.value, str)])

    @cached_property
    def attributes(self) -> list[str]:
        """Those that are read and not called, but for a module's."""
        called = {call.func for call in self.all(ast.Call)}
        return unique([item.attr for item in self.all(ast.Attribute)
                       if item not in called and isinstance(item.ctx, ast.Load) and not item.attr.startswith("__")
                       and not isinstance(self.module.variables.get(ast.unparse(item.value)), type(ast))])

    def is_outside(self, expression: ast.expr) -> bool:
        """A caller can set it: it is a parameter, a global or an attribute of self."""
        text = ast.unparse(expression)
        if text in self.function.parameters or re.fullmatch(r"self\.\w+", text):
            return True
        local = {name for other in self.family for name in [*names_in(other.syntax, ast.Store), *other.parameters]}
        return isinstance(expression, ast.Name) and text not in local

    def tables_under(self, parameter: str) -> list[str]:
        """What is looked up by this parameter."""
        keys = {parameter} | (self.node_names if parameter == self.function.tree_parameter else set())
        return unique([ast.unparse(table) for table, key in self.lookups
                       if ast.unparse(key) in keys and self.is_outside(table) and ast.unparse(table) != parameter])

    def operands_beside(self, name: str, operator: type) -> list[ast.expr]:
        pairs = [(item.left, item.right) for item in self.all(ast.BinOp) if isinstance(item.op, operator)]
        return [other for pair in pairs for own, other in (pair, pair[::-1]) if ast.unparse(own) == name]

    def compared_with(self, name: str) -> list[ast.expr]:
        pairs = [(test.left, test.comparators[0]) for test in self.all(ast.Compare)]
        return [other for pair in pairs for own, other in (pair, pair[::-1]) if ast.unparse(own) == name]

    def words_for_sides(self, is_side: Callable[[str], bool]) -> list[str]:
        """What it compares a side with, such as 'max' or Player.AI."""
        pairs = [(test.left, test.comparators[0]) for test in self.all(ast.Compare)]
        others = [other for pair in pairs for own, other in (pair, pair[::-1]) if is_side(ast.unparse(own))]
        words = [ast.unparse(item) for item in others if isinstance(item, (ast.Constant, ast.Attribute, ast.Name))]
        return unique([word for word in words if self.repeatable(word) == word and word != "None"])

    def word_for(self, side: str, words: list[str]) -> str | None:
        """For "max" or "min", if one of the words names either."""
        def respell(found: re.Match[str]) -> str:
            return side.upper() if found[0].isupper() else side.title() if found[0].istitle() else side

        for word in words:
            own, changes = re.subn("(?i)max|min", respell, word)
            if changes and self.repeatable(own) == own:
                return own
        return None

    @cached_property
    def loops(self) -> list[str]:
        """What its loops run over."""
        return [ast.unparse(loop.iter) for loop in self.all(ast.For)] + [
            ast.unparse(loop.iter) for loop in self.all(ast.comprehension)]

    @cached_property
    def takes_nodes_apart(self) -> bool:
        """As in `node[1]` or `name, children = node`."""
        indexes = [key for table, key in self.lookups if ast.unparse(table) in self.node_names]
        unpacked = [item.value for item in self.all(ast.Assign) if isinstance(item.targets[0], ast.Tuple)]
        return any(map(whole_number, indexes)) or any(ast.unparse(item) in self.node_names for item in unpacked)

    @cached_property
    def is_for_two_children(self) -> bool:
        """It names each child, or counts to two."""
        if self.all(ast.While) or any("map" in other.words for other in self.family):
            return False
        if self.loops:
            return all(re.fullmatch(r"range\((0, )?2\)|[(\[][^,]*, [^,]*[)\]]", loop) for loop in self.loops)
        return self.takes_nodes_apart or any(whole_number(key) == 1 for _, key in self.lookups)

    @cached_property
    def alternates_by_itself(self) -> bool:
        """By a parameter for the side, by a function for each, or by the depth's parity."""
        has_side = any(role in SIDE_ROLES for other in self.family for role in other.roles.values())
        has_parity = bool(self.operands_beside(self.function.parameter_for("depth"), ast.Mod))
        return has_side or has_parity or any(says(other.name, FOR_MIN) for other in self.family)

    @cached_property
    def has_depth_of_its_own(self) -> bool:
        """It compares a depth with a limit."""
        roles = roles_of([argument.arg for argument in self.all(ast.arg)])
        return any(self.compared_with(name) for name, role in roles.items() if role in ("depth", "limit"))

    @cached_property
    def surely_takes_lists(self) -> bool:
        """It tells leaves by their type, or never looks at the tree, and has no sign of another form."""
        tree = self.function.tree_parameter
        if not tree or (self.example_tree is not None and not is_tree_of_numbers(self.example_tree)):
            return False
        if tree not in self.function.words:
            return True
        fields = [item for item in self.all(ast.Attribute) if ast.unparse(item.value) in self.node_names]
        has_keys = any(ast.unparse(table) in self.node_names and ast.unparse(key).startswith("'")
                       for table, key in self.lookups)
        has_other_form = (has_keys or self.tables_under(tree) or self.tested_types & {"dict", "str"} or
                          any(not hasattr(list, item.attr) for item in fields) or
                          (self.takes_nodes_apart and not self.is_for_two_children))
        return bool(self.tested_types & NUMBER_OR_LIST) and not has_other_form
