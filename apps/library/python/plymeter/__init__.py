"""The rules of plymeter's games, so that a bot can try moves without writing them again.

    game = Game(turn["game"], turn["position"])
    for move in game.moves:
        with game.after(move):
            print(move, game.board, game.outcome)
"""
from __future__ import annotations

import ctypes
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import c_bool, c_char_p, c_int, c_int32, c_void_p
from pathlib import Path
from typing import Any, Literal

__all__ = ["Game", "Outcome"]

Outcome = Literal["win", "draw", "loss"]
_OUTCOMES: list[Outcome | None] = [None, "win", "draw", "loss"]
_ERROR_BYTES = 1024

# The build and the installation both put a link to the library beside this file.
_library = ctypes.CDLL(str(Path(__file__).with_name("libplymeter.so")))


def _function(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *parameters)((f"plymeter_{name}", _library))


_open = _function("game_open", c_void_p, c_char_p, c_void_p)
_close = _function("game_close", None, c_void_p)
_set_position = _function("set_position", c_bool, c_void_p, c_char_p, c_void_p)
_position = _function("position", c_char_p, c_void_p)
_board = _function("board", c_char_p, c_void_p, c_void_p)
_move_count = _function("move_count", c_int, c_void_p)
_move_name = _function("move_name", c_char_p, c_void_p, c_int)
_mover = _function("mover", c_int, c_void_p)
_outcome = _function("outcome", c_int, c_void_p)
_evaluate = _function("evaluate", c_int32, c_void_p)
_play = _function("play", c_bool, c_void_p, c_char_p, c_void_p)
_undo = _function("undo", c_bool, c_void_p, c_void_p)


class Game:
    """A game and a position in it, written as on the command line. What it refuses is a ValueError."""

    def __init__(self, name: str, position: str = "start") -> None:
        self._error = ctypes.create_string_buffer(_ERROR_BYTES)
        self._game = self._checked(_open(name.encode(), self._error))
        weakref.finalize(self, _close, self._game)
        self._checked(_set_position(self._game, position.encode(), self._error))

    def _checked(self, result: Any) -> Any:
        if result is None or result is False:
            raise ValueError(self._error.value.decode(errors="replace"))
        return result

    def __reduce__(self) -> str:
        raise TypeError("a Game cannot be copied: try a move with after(), or with play() and undo()")

    @property
    def position(self) -> str:
        return str(_position(self._game), "utf-8")

    @property
    def board(self) -> list[str]:
        """The rows from the top, as in a bot's turn."""
        return str(self._checked(_board(self._game, self._error)), "utf-8").splitlines()

    @property
    def moves(self) -> list[str]:
        """The legal moves; none once the game is over."""
        return [str(_move_name(self._game, index), "utf-8") for index in range(_move_count(self._game))]

    @property
    def player(self) -> int:
        """Who is to move, 0 or 1. In some games a player may move twice running."""
        return int(_mover(self._game))

    @property
    def outcome(self) -> Outcome | None:
        """For the player to move; None until the game is over."""
        return _OUTCOMES[int(_outcome(self._game))]

    def evaluate(self) -> int:
        """What the engines take the position to be worth, for the player to move. A win outranks any estimate."""
        return int(_evaluate(self._game))

    def play(self, move: str) -> None:
        self._checked(_play(self._game, move.encode(), self._error))

    def undo(self) -> None:
        self._checked(_undo(self._game, self._error))

    @contextmanager
    def after(self, move: str) -> Iterator[None]:
        """Plays the move for the length of a `with` block."""
        self.play(move)
        try:
            yield
        finally:
            self.undo()
