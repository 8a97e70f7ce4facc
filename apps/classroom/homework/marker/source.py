"""A student's file or notebook as a syntax tree, and the functions in it. Nothing is run."""
from __future__ import annotations

import ast
import json
import re
import traceback
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from .naming import MINIMAX, PRUNING, roles_of, says

Syntax = TypeVar("Syntax", bound=ast.AST)


class Unreadable(Exception):
    """Python cannot read the file. The argument says where and why."""


def nodes_in(trees: Iterable[ast.AST], kind: type[Syntax]) -> list[Syntax]:
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def names_in(tree: ast.AST, context: type = ast.Load) -> set[str]:
    return {name.id for name in nodes_in([tree], ast.Name) if isinstance(name.ctx, context)}


def words_in(tree: ast.AST) -> set[str]:
    """The names and the attributes that it reads."""
    return names_in(tree) | {attribute.attr for attribute in nodes_in([tree], ast.Attribute)}


def parameters_of(arguments: ast.arguments) -> list[str]:
    return [argument.arg for argument in arguments.posonlyargs + arguments.args + arguments.kwonlyargs]


def top_level(tree: ast.Module) -> Iterator[ast.stmt]:
    """With the statements of `if __name__ == "__main__"` in its place."""
    for statement in tree.body:
        if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
            yield from statement.body
        else:
            yield statement


@dataclass(frozen=True)
class Function:
    name: str
    syntax: ast.FunctionDef | ast.Lambda
    owner: str = ""  # the class of a method

    @cached_property
    def has_self(self) -> bool:
        decorators = getattr(self.syntax, "decorator_list", [])
        return bool(self.owner) and not any("staticmethod" in names_in(decorator) for decorator in decorators)

    @cached_property
    def parameters(self) -> list[str]:
        return parameters_of(self.syntax.args)[self.has_self:]

    @cached_property
    def defaults(self) -> dict[str, ast.expr]:
        arguments = self.syntax.args
        positional = zip(reversed(arguments.posonlyargs + arguments.args), reversed(arguments.defaults))
        pairs = [*positional, *zip(arguments.kwonlyargs, arguments.kw_defaults)]
        return {argument.arg: default for argument, default in pairs if default}

    @cached_property
    def roles(self) -> dict[str, str]:
        return roles_of(self.parameters)

    def parameter_for(self, role: str) -> str:
        return next((name for name, own in self.roles.items() if own == role), "")

    @cached_property
    def tree_parameter(self) -> str:
        return self.parameter_for("tree") or next((name for name in self.parameters[:1] if not self.roles[name]), "")

    @cached_property
    def words(self) -> set[str]:
        return words_in(self.syntax)

    @cached_property
    def results(self) -> list[ast.expr]:
        """What it returns."""
        if isinstance(self.syntax, ast.Lambda):
            return [self.syntax.body]
        return [statement.value for statement in nodes_in([self.syntax], ast.Return) if statement.value]

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name


def functions_in(statements: Iterable[ast.stmt], owner: str = "") -> list[Function]:
    """A later definition replaces an earlier one."""
    found: dict[str, Function] = {}
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            found[statement.name] = Function(statement.name, statement, owner)
        elif isinstance(statement, (ast.Try, ast.If, ast.With)):
            found.update({str(function): function for function in functions_in(statement.body, owner)})
        elif isinstance(statement, ast.ClassDef) and not owner:
            found.update({str(method): method for method in functions_in(statement.body, statement.name)})
        elif isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            name, value = statement.targets[0].id, statement.value
            if isinstance(value, ast.Lambda):
                found[name] = Function(name, value, owner)
            elif isinstance(value, ast.Name) and value.id in found:
                found[name] = replace(found[value.id], name=name)
    return list(found.values())


@dataclass
class Source:
    path: str
    tree: ast.Module
    cell_lines: list[str] = field(default_factory=list)  # where each line is in a notebook
    lost_cells: list[int] = field(default_factory=list)  # that cannot be read, and define a function again

    @cached_property
    def functions(self) -> list[Function]:
        return functions_in(top_level(self.tree))

    def called_by(self, function: Function) -> list[Function]:
        """Directly or not, the nearest first. A recursive function is among them."""
        found = [other for other in self.functions if other.name in function.words]
        for callee in found:
            found += [other for other in self.functions if other.name in callee.words and other not in found]
        return found

    def family_of(self, function: Function) -> list[Function]:
        return [function] + [other for other in self.called_by(function) if other != function]

    def describe(self, error: BaseException) -> str:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self.path]
        place = ""
        if lines and lines[-1]:
            place = self.cell_lines[lines[-1] - 1] if self.cell_lines else f":{lines[-1]}"
        return f"{Path(self.path).name}{place}: {type(error).__name__}: {str(error)[:150]}".removesuffix(": ")


def parse(text: str | bytes, place: str) -> ast.Module:
    try:
        compile(text, place, "exec", dont_inherit=True)  # it finds more than the parser does
        return ast.parse(text)
    except SyntaxError as error:
        line = f"{error.lineno}:" if error.lineno else ""
        raise Unreadable(f"{place}{line} {type(error).__name__}: {error.msg}") from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise Unreadable(f"{place} {type(error).__name__}: {error}") from error


def code_cells(path: Path) -> list[str]:
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError) as error:
        raise Unreadable(f"{path.name}: it is no notebook: {error}") from error


def parse_cell(text: str, place: str) -> ast.Module:
    try:
        return parse(text, place)
    except Unreadable:  # it may have lines that only Jupyter understands
        return parse(re.sub(r"(?m)^([ \t]*)(%+|!)[A-Za-z].*$", r"\1pass", text), place)


def read_notebook(path: Path) -> Source:
    """A cell that cannot be read is left out, unless it has the only definition of a search or of what one calls."""
    source = Source(str(path), ast.Module([], []))
    lost: dict[str, tuple[int, Unreadable]] = {}
    for number, text in enumerate(code_cells(path), 1):
        try:
            cell = parse_cell(text, f"{path.name}, cell {number}, line ")
        except Unreadable as error:
            lost.update({name: (number, error) for name in re.findall(r"(?m)^\s*def (\w+)", text)})
            continue
        source.tree.body += ast.increment_lineno(cell, len(source.cell_lines)).body
        source.cell_lines += [f", cell {number}, line {line}" for line in range(1, len(text.splitlines()) + 1)]

    searches = [function for function in source.functions if says(function.name, f"{PRUNING}|{MINIMAX}")]
    needed = {word for search in searches for function in source.family_of(search) for word in function.words}
    for name, (number, cause) in lost.items():
        if name in [function.name for function in source.functions]:
            source.lost_cells.append(number)
        elif name in needed or says(name, f"{PRUNING}|{MINIMAX}"):
            raise cause
    return source


def read(path: Path) -> Source:
    if path.suffix.lower() == ".ipynb":
        return read_notebook(path)
    return Source(str(path), parse(path.read_bytes(), f"{path.name}:"))
