"""What a user would write with no plymeter, for bench/own. Each prints its value, its nodes and its seconds.

    plain_python.py game FILE DEPTH      alpha-beta over the functions of a game's file
    plain_python.py easyai FILE DEPTH    easyAI's Negamax over the same; it counts no nodes
    plain_python.py connect4 DEPTH       alpha-beta on lists, with the evaluation of `middle` below
"""
from __future__ import annotations

import runpy
import sys
import time
from math import inf
from typing import Any

WIN = 1000000
RESULTS = {"win": 1, "draw": 0, "loss": -1}


def evaluate(game: Any) -> int:
    """The light evaluation as plymeter is given it."""
    mine, theirs = ("X", "O") if game.player == 0 else ("O", "X")
    score = 0
    for row in game.board:
        if row[3] == mine:
            score += 1
        elif row[3] == theirs:
            score -= 1
    return score


def middle(rows: list[list[str]], mine: str, theirs: str) -> int:
    score = 0
    for row in rows:
        if row[3] == mine:
            score += 1
        elif row[3] == theirs:
            score -= 1
    return score


def has_four(rows: list[list[str]], row: int, column: int, stone: str) -> bool:
    for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
        length = 1
        for sign in 1, -1:
            y, x = row + sign * down, column + sign * across
            while 0 <= y < 6 and 0 <= x < 7 and rows[y][x] == stone:
                length += 1
                y += sign * down
                x += sign * across
        if length >= 4:
            return True
    return False


def search_connect4(depth: int) -> tuple[float, int]:
    rows = [["."] * 7 for _ in range(6)]
    heights = [0] * 7
    nodes = 1

    def alphabeta(mine: str, theirs: str, ply: int, alpha: float, beta: float) -> float:
        nonlocal nodes
        best = -inf
        for column in range(7):
            row = heights[column]
            if row == 6:
                continue
            nodes += 1
            rows[row][column] = mine
            heights[column] += 1
            if has_four(rows, row, column, mine):
                value: float = WIN - ply
            elif ply == depth:
                value = -middle(rows, theirs, mine)
            else:
                value = -alphabeta(theirs, mine, ply + 1, -beta, -alpha)
            rows[row][column] = "."
            heights[column] -= 1
            if value > best:
                best = value
                if best >= beta:
                    break
                if best > alpha:
                    alpha = best
        return best

    return alphabeta("X", "O", 1, -inf, inf), nodes


def search_game(rules: dict[str, Any], depth: int) -> tuple[float, int]:
    player, moves, play, outcome, guess = (rules[name] for name in ("player", "moves", "play", "outcome", "evaluate"))
    nodes = 0

    def alphabeta(state: Any, mover: int, ply: int, alpha: float, beta: float) -> Any:
        nonlocal nodes
        nodes += 1
        ending = outcome(state)
        if ending:
            return RESULTS[ending] * (WIN - ply)
        if ply == depth:
            return guess(state)
        best = -inf
        for move in moves(state):
            child = play(state, move)
            next_mover = player(child)
            if next_mover == mover:
                value = alphabeta(child, mover, ply + 1, alpha, beta)
            else:
                value = -alphabeta(child, next_mover, ply + 1, -beta, -alpha)
            if value > best:
                best = value
                if best >= beta:
                    break
                if best > alpha:
                    alpha = best
        return best

    start = rules["start"]()
    return alphabeta(start, player(start), 0, -inf, inf), nodes


def search_easyai(rules: dict[str, Any], depth: int) -> tuple[float, int]:
    from easyAI import Negamax, TwoPlayerGame  # type: ignore[import]

    class Adapter(TwoPlayerGame):  # type: ignore[misc]
        """With unmake_move, which spares easyAI its copies."""

        def __init__(self) -> None:
            self.states = [rules["start"]()]
            self.current_player = 1

        def possible_moves(self) -> Any:
            return rules["moves"](self.states[-1])

        def make_move(self, move: Any) -> None:
            self.states.append(rules["play"](self.states[-1], move))

        def unmake_move(self, move: Any) -> None:
            self.states.pop()

        def is_over(self) -> bool:
            return bool(rules["outcome"](self.states[-1]))

        def scoring(self) -> Any:
            ending = rules["outcome"](self.states[-1])
            return RESULTS[ending] * WIN if ending else rules["evaluate"](self.states[-1])

    negamax = Negamax(depth)
    negamax(Adapter())
    return negamax.alpha, 0


def main(kind: str, *arguments: str) -> None:
    depth = int(arguments[-1])
    rules = runpy.run_path(arguments[0]) if kind != "connect4" else {}
    if kind == "easyai":
        search_easyai(rules, 1)  # so that the import is not timed
    start = time.perf_counter()
    if kind == "connect4":
        value, nodes = search_connect4(depth)
    else:
        value, nodes = (search_game if kind == "game" else search_easyai)(rules, depth)
    print(f"value,nodes,seconds\n{value},{nodes},{time.perf_counter() - start}")


if __name__ == "__main__":
    main(*sys.argv[1:])
