"""Sorts a folder into students' work and helpers, by a rule that the caller gives. Nothing in it is run."""
from __future__ import annotations

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

UNREADABLE, STUB = 2, 4  # among the ranks


@dataclass
class Item:
    """handins.h has the same."""
    role: str
    path: Path
    entry: str = ""
    others: list[str] = field(default_factory=list)
    is_tied: bool = False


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


def all_python_files(folder: Path) -> list[Path]:
    return [path for item in items_of(folder) for path in python_files(item)]


def modules_of(tree: ast.AST) -> set[str]:
    """Each part of each name that it imports."""
    names = [node.name for node in ast.walk(tree) if isinstance(node, ast.alias)]
    names += [node.module or "" for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    return {part for name in names for part in name.split(".") if part}


def describe(item: Path, ranks: dict[Path, int]) -> Item:
    """`ranks` has the files that are somebody's work: the lower, the likelier one is the file to start from."""
    files = list(python_files(item))
    works = sorted((path for path in files if path in ranks), key=ranks.__getitem__)
    if not works:
        is_module = item.suffix.lower() == ".py" or (item / "__init__.py").exists()
        return Item("helper" if is_module else "student" if files or item.is_dir() else "other", item)
    best = ranks[works[0]]
    others = [path for path in works[1:] if ranks[path] != STUB]
    is_tied = any(best in (ranks[path], UNREADABLE) for path in others)
    return Item("student", item, str(works[0]), [path.name for path in others], is_tied)


def print_items(items: Iterable[Item]) -> None:
    """Each field ends with a NUL, and so does whatever Python said at its start."""
    fields = [""]
    for item in items:
        fields += [item.role, str(item.path), item.entry, ", ".join(item.others), "tied" if item.is_tied else ""]
    sys.stdout.buffer.write(b"".join(os.fsencode(text) + b"\0" for text in fields))
