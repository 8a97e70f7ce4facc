#!/usr/bin/env python3
"""A bot that searches, in every game. The module `plymeter` has the rules.

Try: plymeter tournament connect4 -e random -e bot:file=examples/alphabeta_bot.py --time 20ms --pairs 5
"""
import json
import sys
import time
from math import inf
from typing import Optional

from plymeter import Game

DEFAULT_DEPTH, DEEPEST = 3, 50


def alphabeta(game: Game, me: int, depth: int, alpha: float, beta: float, deadline: float) -> tuple[float, str]:
    """The value for the player `me`, or a bound on it outside (alpha, beta); and the move."""
    if time.monotonic() > deadline:
        raise TimeoutError
    is_mine = game.player == me
    if depth == 0 or game.outcome:
        return game.evaluate() if is_mine else -game.evaluate(), ""
    best, best_move = (-inf if is_mine else inf), ""
    for move in game.moves:
        with game.after(move):
            value, _ = alphabeta(game, me, depth - 1, alpha, beta, deadline)
        if value > best if is_mine else value < best:
            best, best_move = value, move
        if is_mine:
            alpha = max(alpha, best)
        else:
            beta = min(beta, best)
        if alpha >= beta:
            break
    return best, best_move


def choose(game: Game, seconds: Optional[float], deepest: Optional[int]) -> dict[str, object]:
    """Searches ever deeper, and keeps the answer of the last depth that it finished."""
    deadline = time.monotonic() + 0.9 * seconds if seconds else inf
    answer: dict[str, object] = {"move": game.moves[0]}
    for depth in range(1, 1 + (deepest or (DEEPEST if seconds else DEFAULT_DEPTH))):
        try:
            value, move = alphabeta(game, game.player, depth, -inf, inf, deadline)
        except TimeoutError:
            break
        answer = {"move": move, "value": value, "depth": depth}
    return answer


for line in sys.stdin:
    turn = json.loads(line)
    print(json.dumps(choose(Game(turn["rules"], turn["position"]), turn["time"], turn["depth"])), flush=True)
