"""Lists a folder of bots. A bot reads its turns when it is run, by itself or through a module that it imports."""
from __future__ import annotations

import ast
from pathlib import Path

from .folder_list import UNREADABLE, all_python_files, describe, items_of, modules_of, print_items

READS_INPUT = {"stdin", "input", "fileinput"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def parse(path: Path) -> ast.Module | None:
    try:
        return ast.parse(path.read_bytes()) if path.suffix.lower() == ".py" else None
    except (SyntaxError, ValueError, RecursionError, MemoryError, OSError):
        return None


def words_in(tree: ast.AST) -> set[str]:
    words = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    words |= {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return words | ({"stdin"} if "open(0" in ast.unparse(tree) else set())


def reads_turns(tree: ast.Module, imported: list[ast.Module]) -> bool:
    definitions = [(node.name, words_in(node)) for module in [tree, *imported] for node in ast.walk(module)
                   if isinstance(node, DEFINITIONS)]
    readers = set(READS_INPUT)
    for _ in definitions:
        readers |= {name for name, words in definitions if words & readers}
    return any(words_in(statement) & readers for statement in tree.body if not isinstance(statement, DEFINITIONS))


def main(folder: str) -> None:
    trees = {path: parse(path) for path in all_python_files(Path(folder))}
    ranks = {path: UNREADABLE for path, tree in trees.items() if not tree}
    for path, tree in trees.items():
        names = modules_of(tree) if tree else set()
        if tree and reads_turns(tree, [module for other, module in trees.items() if module and other.stem in names]):
            ranks[path] = 0 if path.name == "bot.py" else 1
    print_items(describe(item, ranks) for item in items_of(Path(folder)))
