"""Sorts a folder into students' work and helpers. Nothing in it is run.

The arguments are "searches" or "bots", the folder, and the function that is asked for, or "". For each item
it prints a role, its path, the file to start from, and the other files that might have been; each ends with a NUL.
"""
from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Callable, Optional

from . import choice, source
from .source import Source, Unreadable, words_in

# Of a file: the lower, the likelier it is the one to start from. None if it is nobody's work.
Rank = Callable[[Source], Optional[int]]
UNREADABLE = 2
READS_INPUT = {"stdin", "input", "fileinput"}


def is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".ipynb") and path.is_file()


def items_of(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))


def python_files(path: Path) -> Iterator[Path]:
    """The shallowest first. A virtual environment holds no homework."""
    if is_python(path):
        yield path
    elif path.is_dir() and not (path / "pyvenv.cfg").exists() and os.access(path, os.R_OK):
        yield from filter(is_python, [path / "__init__.py", *items_of(path)])
        for item in items_of(path):
            if item.is_dir() and not item.is_symlink():
                yield from python_files(item)


def try_to_read(path: Path) -> Source | None:
    try:
        return source.read(path)
    except (Unreadable, OSError):
        return None


def search_rank(wanted: str) -> Rank:
    def rank(file: Source) -> int | None:
        if wanted and choice.named(file, wanted):
            return 0
        found = choice.searches(file)
        if not found:
            return None
        return 1 if choice.should_prune(found[0]) else UNREADABLE + 1

    return rank


def bot_rank(files: list[Source]) -> Rank:
    """A bot reads its turns when it is run, by itself or through a function of a module that it imports."""
    def readers_for(file: Source) -> set[str]:
        imports = source.nodes_in([file.tree], ast.alias)
        modules = {alias.name for alias in imports} | {
            statement.module for statement in source.nodes_in([file.tree], ast.ImportFrom) if statement.module}
        names = {name for module in modules for name in module.split(".")}
        functions = [function for other in files if other is file or Path(other.path).stem in names
                     for function in other.functions]
        readers = set(READS_INPUT)
        for _ in functions:
            readers |= {name for function in functions if function.words & readers
                        for name in (function.name, function.owner)}
        return readers

    def rank(file: Source) -> int | None:
        statements = [item for item in file.tree.body if not isinstance(item, (ast.FunctionDef, ast.ClassDef))]
        readers = readers_for(file)
        if any(words_in(item) & readers or "open(0" in ast.unparse(item) for item in statements):
            return 0 if Path(file.path).name == "bot.py" else 1
        return None

    return rank


def describe(item: Path, files: dict[Path, Source | None], rank: Rank) -> tuple[str, list[Path]]:
    ranks = {path: rank(file) if file else UNREADABLE for path, file in files.items()}
    works = sorted((path for path in files if ranks[path] is not None), key=lambda path: ranks[path] or 0)
    is_module = item.suffix.lower() == ".py" or (item / "__init__.py").exists()
    if is_module and not works:
        return "helper", []
    return "student" if files or item.is_dir() else "other", works


def main(kind: str, folder: str, wanted: str) -> None:
    items = {item: {path: try_to_read(path) for path in python_files(item)} for item in items_of(Path(folder))}
    readable = [file for files in items.values() for file in files.values() if file]
    rank = bot_rank(readable) if kind == "bots" else search_rank(wanted)
    fields = [""]  # whatever Python said at its start ends here
    for item, files in items.items():
        role, works = describe(item, files, rank)
        fields += [role, str(item), str(works[0]) if works else "", ", ".join(path.name for path in works[1:])]
    sys.stdout.buffer.write(b"".join(os.fsencode(field) + b"\0" for field in fields))
