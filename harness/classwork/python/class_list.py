"""Sorts a folder into students' work and helpers. Nothing in it is run.

The arguments are "searches" or "bots" and the folder, or "own" and one file; and the function that is asked for,
or "". For each item it prints a role, its path, the file to start from, and the other files that might have been;
each ends with a NUL.
"""
from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Callable, Optional

from . import choice, source
from .source import Source, Unreadable, words_in

# Of a file: the lower, the likelier it is the one to start from. None if it is nobody's work.
Rank = Callable[[Source], Optional[int]]
Item = tuple[str, Path, list[Path]]  # its role, its path, and its files that are work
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


def modules_of(file: Source) -> set[str]:
    """Each part of each name that it imports."""
    names = [alias.name for alias in source.nodes_in([file.tree], ast.alias)]
    names += [statement.module or "" for statement in source.nodes_in([file.tree], ast.ImportFrom)]
    return {part for name in names for part in name.split(".") if part}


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
        names = modules_of(file)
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


def describe(item: Path, files: dict[Path, Source | None], rank: Rank) -> Item:
    ranks = {path: rank(file) if file else UNREADABLE for path, file in files.items()}
    works = sorted((path for path in files if ranks[path] is not None), key=lambda path: ranks[path] or 0)
    is_module = item.suffix.lower() == ".py" or (item / "__init__.py").exists()
    if is_module and not works:
        return "helper", item, []
    return "student" if files or item.is_dir() else "other", item, works


def imported_by(path: Path) -> list[Path]:
    """The modules beside it that it needs, directly or not."""
    found = [path]
    for item in found:
        for file in filter(None, map(try_to_read, python_files(item))):
            beside = [path.with_name(name + ending) for name in sorted(modules_of(file)) for ending in (".py", "")]
            found += [module for module in beside if module.exists() and module not in found]
    return found[1:]


def sort_folder(folder: Path, kind: str, wanted: str) -> Iterator[Item]:
    items = {item: {path: try_to_read(path) for path in python_files(item)} for item in items_of(folder)}
    readable = [file for files in items.values() for file in files.values() if file]
    rank = bot_rank(readable) if kind == "bots" else search_rank(wanted)
    for item, files in items.items():
        yield describe(item, files, rank)


def main(kind: str, path: str, wanted: str) -> None:
    items: Iterable[Item] = sort_folder(Path(path), kind, wanted)
    if kind == "own":
        items = [("helper", module, []) for module in imported_by(Path(path))]
    fields = [""]  # whatever Python said at its start ends here
    for role, item, works in items:
        fields += [role, str(item), str(works[0]) if works else "", ", ".join(file.name for file in works[1:])]
    sys.stdout.buffer.write(b"".join(os.fsencode(field) + b"\0" for field in fields))
