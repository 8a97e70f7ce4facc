"""Runs the top level of a student's file, of which any statement may fail or never end."""
from __future__ import annotations

import __future__
import ast
import builtins
import os
import re
import signal
import sys
from dataclasses import dataclass
from enum import Enum
from typing import Any

from .source import Source, names_in, nodes_in, top_level

BUSY_SECONDS, IDLE_SECONDS = 0.5, 3  # for one statement
MOST_ALARMS = 3


@dataclass
class Module:
    source: Source
    folder: str  # that holds the student's files and the helpers
    variables: dict[str, Any]
    errors: list[str]  # of the statements that failed
    is_as_run: bool  # it is what lines at the end of the file would see

    def is_own_class(self, item: object) -> bool:
        """Of this file, or of a module beside it."""
        if not isinstance(item, type) or issubclass(item, (BaseException, Enum, dict, list)):
            return False
        path = getattr(sys.modules.get(item.__module__), "__file__", None) or ""
        return path.startswith(self.folder + os.sep)

    def excuse_for(self, error: BaseException) -> str:
        """If it came only of something that is missing here, such as a package, a file or an answer to `input`."""
        if isinstance(error, (ImportError, OSError)):
            return self.source.describe(error)
        missing = re.search(r"'(\w+)'", str(error))
        if type(error) is not NameError or not missing or not self.errors:
            return ""
        aliases = nodes_in([self.source.tree], ast.alias)
        bound = names_in(self.source.tree, ast.Store) | {(item.asname or item.name).split(".")[0] for item in aliases}
        bound |= {item.name for item in nodes_in([self.source.tree], ast.ClassDef)}
        bound |= {function.name for function in self.source.functions}
        return self.errors[0] if bound & {missing[1], "*"} else ""


def is_example(statement: ast.stmt, functions: set[str]) -> bool:
    """What only shows something, may never end, or is like `max = minimax(tree)`."""
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return False
    if isinstance(statement, ast.Expr):
        return not ast.unparse(statement).startswith("sys.")
    is_alias = isinstance(statement, ast.Assign) and isinstance(statement.value, (ast.Name, ast.Lambda))
    if names_in(statement) & functions and not is_alias:
        return True
    return any(isinstance(node, (ast.While, ast.Assert)) for node in ast.walk(statement))


def run_statement(statement: ast.stmt, path: str, variables: dict[str, Any]) -> None:
    alarms = 0

    def run_out(*_: object) -> None:
        nonlocal alarms
        alarms += 1
        if alarms == MOST_ALARMS:  # a bare `except` swallows them
            os._exit(1)
        raise TimeoutError("this statement takes too long")

    timers = {signal.ITIMER_PROF: (signal.SIGPROF, BUSY_SECONDS), signal.ITIMER_REAL: (signal.SIGALRM, IDLE_SECONDS)}
    is_import = nodes_in([statement], ast.alias) and not nodes_in([statement], ast.While)
    for timer, (alarm, seconds) in timers.items():
        signal.signal(alarm, run_out)
        signal.setitimer(timer, 0 if is_import else seconds, seconds)
    try:
        # Annotations are never evaluated, as from Python 3.14 on.
        exec(compile(ast.Module([statement], []), path, "exec", __future__.annotations.compiler_flag), variables)
    finally:
        for timer, (alarm, _) in timers.items():
            signal.setitimer(timer, 0)
            signal.signal(alarm, signal.SIG_DFL)


def load(source: Source, with_examples: bool) -> Module:
    """The examples may set up what the functions need, or spoil it."""
    name = "__main__" if with_examples else "homework"
    module = sys.modules[name] = type(sys)(name)
    vars(module).update(__file__=source.path, __builtins__=builtins)
    sys.argv[:] = [source.path]
    functions = {function.name for function in source.functions}
    folder = os.getcwd()
    errors = []
    for statement in top_level(source.tree):
        if not with_examples and is_example(statement, functions):
            continue
        try:
            run_statement(statement, source.path, vars(module))
        except BaseException as error:
            errors.append(source.describe(error))
    return Module(source, folder, vars(module), errors, with_examples and not errors)
