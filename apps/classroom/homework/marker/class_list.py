"""Sorts a folder into students' work and helpers. Nothing in it is run.

The arguments are "searches" or "bots" and the folder, or "own" and one file; and the function that is asked for,
or "". It prints the fields of each Item, and each ends with a NUL.
"""
from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Optional

from . import choice, naming, source
from .naming import says
from .source import Source, Unreadable, words_in

# Of a file: the lower, the likelier it is the one to start from. None if it is nobody's work.
Rank = Callable[[Source], Optional[int]]
UNREADABLE, STUB = 2, 4
READS_INPUT = {"stdin", "input", "fileinput"}


@dataclass
class Item:
    role: str
    path: Path
    entry: str = ""  # the file to start from
    others: list[str] = field(default_factory=list)  # what might have been, and is left out
    is_tied: bool = False  # with one of those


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


def search_rank(wanted: str, imported: set[str]) -> Rank:
    def rank(file: Source) -> int | None:
        found = (choice.named(file, wanted) if wanted else []) or choice.searches(file)
        definitions = source.nodes_in([file.tree], ast.FunctionDef)
        is_named = any(says(item.name, f"{naming.PRUNING}|{naming.MINIMAX}") and not says(item.name, naming.NO_SEARCH)
                       for item in definitions) or bool(wanted and choice.named(file, wanted))
        if Path(file.path).stem in imported and not is_named:
            return None  # a helper may well recurse, or take a minimum and a maximum
        if not found:
            is_blank = not definitions and not source.names_in(file.tree, ast.Store) and not modules_of(file)
            return STUB if is_named or (is_blank and Path(file.path).stem != "__init__") else None
        if choice.is_stub(found[0]):
            return STUB
        if wanted and choice.named(file, wanted):
            return 0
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
    all_ranks = {path: rank(file) if file else UNREADABLE for path, file in files.items()}
    ranks = {path: own for path, own in all_ranks.items() if own is not None}
    works = sorted(ranks, key=ranks.__getitem__)
    if not works:
        is_module = item.suffix.lower() == ".py" or (item / "__init__.py").exists()
        return Item("helper" if is_module else "student" if files or item.is_dir() else "other", item)
    start = files[works[0]]
    others = [path.name for path in works[1:] if ranks[path] != STUB]
    others += [f"cell {number}" for number in start.lost_cells] if start else []
    rivals = [path for path in works[1:] if ranks[path] == ranks[works[0]] or (not start and ranks[path] != STUB)]
    return Item("student", item, str(works[0]), others, bool(rivals))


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
    imported = {name for file in readable for name in modules_of(file)}
    rank = bot_rank(readable) if kind == "bots" else search_rank(wanted, imported)
    for item, files in items.items():
        yield describe(item, files, rank)


def main(kind: str, path: str, wanted: str) -> None:
    items: Iterable[Item] = sort_folder(Path(path), kind, wanted)
    if kind == "own":
        items = [Item("helper", module) for module in imported_by(Path(path))]
    fields = [""]  # whatever Python said at its start ends here
    for item in items:
        fields += [item.role, str(item.path), item.entry, ", ".join(item.others), "tied" if item.is_tied else ""]
    sys.stdout.buffer.write(b"".join(os.fsencode(text) + b"\0" for text in fields))
