"""The rules and the engines of plymeter, so that a bot need not write them again.

    game = Game(turn["rules"], turn["position"])
    for move in game.moves:
        with game.after(move):
            print(move, game.board, search(game, depth=4).value)
"""
from __future__ import annotations

import os
import sys
from typing import Literal, NamedTuple

__all__ = ["Game", "Outcome", "SearchResult", "search"]

Outcome = Literal["win", "draw", "loss"]


def _attach() -> None:
    import ctypes
    error = ctypes.create_string_buffer(1024)
    # The build and the installation both put a link to the library beside this file.
    attach = ctypes.PyDLL(os.path.join(os.path.dirname(__file__), "libplymeter.so")).plymeter_python_attach
    attach.restype = ctypes.c_bool
    if not attach(error):
        raise ImportError(error.value.decode(errors="replace"))


# When plymeter itself runs a file, it has brought its own.
if "plymeter._native" not in sys.modules:
    _attach()

from plymeter._native import Game  # noqa: E402


class SearchResult(NamedTuple):
    """The columns of `plymeter search`, for the player to move."""

    move: str | None  # None once the game is over
    value: float | None
    outcome: Outcome | None  # if it is proved
    depth: int
    nodes: int
    seconds: float


def search(game: Game, engine: str = "ordered", *, depth: int | None = None, nodes: int | None = None,
           time: float | None = None, seed: int = 1) -> SearchResult:
    """Asks an engine, written as on the command line. Without a limit it searches to the end of the game."""
    native = sys.modules["plymeter._native"]
    return SearchResult(*native.search(game, engine, depth or 0, nodes or 0, time or 0, seed))
