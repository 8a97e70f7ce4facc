"""Lists a folder of homework, or the modules that one file needs. A file with a search is a student's."""
from __future__ import annotations

import ast
from pathlib import Path

from harness.players.handins import folder_list
from harness.players.handins.folder_list import STUB, UNREADABLE, Item, modules_of

from . import choice, naming, source
from .naming import says
from .source import Source, Unreadable


def try_to_read(path: Path) -> Source | None:
    try:
        return source.read(path)
    except (Unreadable, OSError):
        return None


def names_a_search(file: Source, wanted: str) -> bool:
    names = [definition.name for definition in source.nodes_in([file.tree], ast.FunctionDef)]
    is_usual = any(says(name, f"{naming.PRUNING}|{naming.MINIMAX}") and not says(name, naming.NO_SEARCH)
                   for name in names)
    return is_usual or bool(wanted and choice.named(file, wanted))


def is_blank(file: Source) -> bool:
    defines = source.nodes_in([file.tree], ast.FunctionDef) or source.names_in(file.tree, ast.Store)
    return not defines and not modules_of(file.tree) and Path(file.path).stem != "__init__"


def rank(file: Source, wanted: str, is_imported: bool) -> int | None:
    if is_imported and not names_a_search(file, wanted):
        return None  # a helper may well recurse, or take a minimum and a maximum
    asked_for = choice.named(file, wanted) if wanted else []
    found = asked_for or choice.searches(file)
    if not found:
        return STUB if names_a_search(file, wanted) or is_blank(file) else None
    if choice.is_stub(found[0]):
        return STUB
    if asked_for:
        return 0
    return 1 if choice.should_prune(found[0]) else UNREADABLE + 1


def sort_folder(folder: Path, wanted: str) -> list[Item]:
    files = {path: try_to_read(path) for path in folder_list.all_python_files(folder)}
    imported = {name for file in files.values() if file for name in modules_of(file.tree)}
    ranks = {path: rank(file, wanted, path.stem in imported) if file else UNREADABLE for path, file in files.items()}
    works = {path: own for path, own in ranks.items() if own is not None}
    items = [folder_list.describe(item, works) for item in folder_list.items_of(folder)]
    for item in items:
        start = files.get(Path(item.entry))
        item.others += [f"cell {number}" for number in start.lost_cells] if start else []
    return items


def imported_by(path: Path) -> list[Item]:
    """The modules beside it that it needs, directly or not."""
    found = [path]
    for item in found:
        for file in filter(None, map(try_to_read, folder_list.python_files(item))):
            beside = [path.with_name(name + ending) for name in sorted(modules_of(file.tree)) for ending in (".py", "")]
            found += [module for module in beside if module.exists() and module not in found]
    return [Item("helper", module) for module in found[1:]]


def main(wanted: str, path: str) -> None:
    """`wanted` is the function that the homework asks for, or ""."""
    folder_list.print_items(sort_folder(Path(path), wanted) if Path(path).is_dir() else imported_by(Path(path)))
