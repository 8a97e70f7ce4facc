#!/usr/bin/env bats
# A user's evaluation, engine or game in Python.
load helpers
load own

@test "the twin of Connect Four's evaluation gives the same values and counts in every kind of engine" {
    for engine in alphabeta pvs mtdf selective; do
        twins connect4 $engine:eval=connect4_twin.py $engine --depth 4 --samples 3
    done
    twins connect4 puct:eval=connect4_twin.py puct --nodes 500 --samples 2
    ANSWERS=value,best_move twins connect4 rootsplit:threads=2,eval=connect4_twin.py ordered --depth 4 --samples 3
}

@test "the twin of tic-tac-toe gives the same values and counts" {
    for engine in alphabeta ordered:hint=0 tt:hint=0; do
        same "$(answers tictactoe.py $engine)" "$(answers tictactoe $engine)"
        same "$(answers tictactoe.py $engine --depth 3 --moves b2)" "$(answers tictactoe $engine --depth 3 --moves b2)"
    done
    same "$(plymeter perft tictactoe.py --depth 6 --csv | columns depth,leaves)" "$(plymeter perft tictactoe --depth 6 --csv | columns depth,leaves)"
}

@test "the twin of alphabeta gives the same values and counts, with extra turns and under a limit" {
    for game in connect4 kalah othello chess; do
        twins $game my_search.py alphabeta --depth 3 --samples 4
    done
    twins tictactoe my_search.py alphabeta
    twins isolation.py my_search.py alphabeta --depth 4
    ANSWERS=depth,value,best_move twins connect4 my_search.py alphabeta --nodes 700 --samples 6
}

@test "any finite number is searched as itself" {
    for kind in wide close rare; do
        twins connect4 "alphabeta:eval=noise.py,eval.kind=$kind" "my_search.py:eval=noise.py,eval.kind=$kind" --depth 5
        ANSWERS=value,best_move twins connect4 "pvs:eval=noise.py,eval.kind=$kind" "my_search.py:eval=noise.py,eval.kind=$kind" --depth 4 --samples 3
    done
}

@test "0.37 is not taken for 0, nor a million for a win" {
    for number in 0.37 1000000 -999999 1e+300; do
        echo "def evaluate(game): return $number" >constant.py
        for engine in ordered my_search.py; do
            same "$(ANSWERS=value,outcome answers connect4 $engine:eval=constant.py --depth 2)" "$number "
        done
    done
    same "$(ANSWERS=best_move,outcome answers connect4 my_search.py:eval=constant.py --depth 2 --moves '1 2 1 2 1 2')" '1 win'
    echo "def evaluate(game): return 1000000" >constant.py
    undrawn growth connect4 -e ordered:eval=constant.py --depth 2 --plies 2 --samples 2 --out run
    same "$(columns proved run/growth.csv | uniq)" 0
}

@test "every engine plays a game in Python, whose moves may be tuples" {
    sed -i 's/return \[name(\*target) for.*/return jumps(size, visited, mine)/; s/square(move)/move/g; s/^def move:/def square(move):/' isolation.py
    engines=$(plymeter list --csv | columns kind,name | sed -n 's/^engine //p' | uniq | paste -sd,)
    undrawn tournament isolation.py:size=4 -e "$engines" --gauntlet --nodes 50 --pairs 1 --out run
    same "$(columns reason run/games.csv | uniq)" normal
    plymeter verify --trust run
    plymeter search isolation.py --moves '(1,2) (4,3)' --depth 1 --csv | grep -F '"(1,2) (4,3)"'
}

@test "an engine sees the history, and an evaluation the position" {
    echo 'def search(game, depth): return game.moves[0], int("".join(game.history))' >past.py
    same "$(ANSWERS=value answers connect4 past.py --depth 1 --moves '4 4 5')" 445
    echo 'def evaluate(game): return int("0" + game.position)' >where.py
    same "$(ANSWERS=value answers connect4 minimax:eval=where.py --depth 2 --position 45)" 4571
}

@test "an engine that never stops by itself is stopped" {
    cat >greedy.py <<'P'
def search(game, depth):
    while depth > 1:
        try:
            with game.after(game.moves[0]), game.after(game.moves[0]):
                pass
        except:
            pass
    with game.after(game.moves[0]):
        return "1", game.evaluate()
P
    same "$(ANSWERS=depth answers connect4 greedy.py --time 50ms)" 1
}

@test "an engine that samples proves nothing, and like one with a table it gets its whole budget" {
    cat >sampler.py <<'P'
import random
def playout(game):
    if game.outcome:
        return game.evaluate()
    with game.after(random.choice(game.moves)):
        return -playout(game)
def search(game, depth):
    return game.moves[0], max(playout(game) for _ in range(depth))
P
    answers connect4 sampler.py --nodes 5000 >found
    run -1 grep -E 'win|loss' found
    (($(ANSWERS=nodes answers connect4 sampler.py --nodes 5000) > 4000))
    cat >table.py <<'P'
import my_search
known = {}
def search(game, depth):
    if depth > 2 or not known:
        known["answer"] = my_search.search(game, depth)
    return known["answer"]
P
    same "$(ANSWERS=depth answers connect4 table.py --depth 4 --nodes 1M)" 4
}

@test "values of two classes are two moves and two states, although Python holds them equal" {
    cat >sums.py <<'P'
from collections import namedtuple
Add, Mul = namedtuple("Add", "n"), namedtuple("Mul", "n")
def start(): return ()
def player(state): return len(state) % 2
def moves(state): return [Add(2), Mul(2)]
def play(state, move): return (*state, move)
def outcome(state): return None if len(state) < 5 else "loss" if isinstance(state[0], Mul) else "win"
P
    same "$(ANSWERS=outcome,best_move answers sums.py solver)" 'win Mul(n=2)'
}

@test "an engine is traced like ours" {
    for engine in my_search.py alphabeta; do
        plymeter tree '[[[3,5],[6,9]],[[1,2],[0,-1]]]' -e $engine --trace --csv | columns path,children,value,bound,pruned | sort >"$engine.txt"
    done
    diff my_search.py.txt alphabeta.txt
    echo 'def evaluate(game): return 0.37' >constant.py
    plymeter search connect4 -e alphabeta:eval=constant.py --depth 2 --trace | grep 'Value 0.37,'
}

@test "a mistake names its file and line, and is no lost game" {
    echo 'def evaluate(game): return "3"' >text.py
    echo 'def evaluate(game): return float("inf")' >infinite.py
    echo 'def evaluate(game) return 0' >syntax.py
    echo 'def evaluate(board, player): return 0' >two.py
    echo 'def search(game, depth): return 0, game.moves[0]' >swapped.py
    fails 1 "text.py:1: evaluate returned '3', but must return a finite number" search connect4 -e ordered:eval=text.py
    fails 1 'infinite.py:1: evaluate returned inf' search connect4 -e ordered:eval=infinite.py
    fails 2 'syntax.py:1: SyntaxError' search connect4 -e ordered:eval=syntax.py
    fails 2 'two.py:1: it is called as evaluate(game)' search connect4 -e ordered:eval=two.py
    fails 1 "swapped.py:1: search returned (0, '1')" search connect4 -e swapped.py
    fails 2 "cannot read 'none.py'" search connect4 -e none.py
    fails 2 "did you mean 'middle'" search connect4 -e ordered:eval=centre.py,eval.midle=1
}

@test "an exception in the middle of a run keeps the rows before it" {
    printf 'import itertools\ncalls = itertools.count()\ndef evaluate(game):\n    return 1 // (next(calls) < 20000)\n' >late.py
    fails 1 'late.py:4: ZeroDivisionError' tournament connect4 -e ordered:eval=late.py -e random --depth 3 -j 1 --out run
    has_lines run/games.csv 3
    same "$(columns reason run/games.csv | uniq)" normal
    fails 1 'late.py:4: ZeroDivisionError' search connect4 -e rootsplit:threads=2,prune=0,eval=late.py --depth 30
}

@test "without Python, a Python file says so and all else works" {
    PATH=/nowhere run -1 "$PLYMETER" search connect4 -e my_search.py
    [[ $output == *'needs python3'* ]]
    PATH=/nowhere "$PLYMETER" search connect4 -e ordered:eval.centre=2 --depth 2
}

@test "a million calls leak nothing" {
    cat >watch.py <<'P'
import resource, sys
from isolation import start, player, moves, play, outcome, board
calls, sizes = 0, []
def evaluate(state):
    global calls
    calls += 1
    if calls in (20000, 250000):
        sizes.append((sys.getallocatedblocks(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss))
    if calls == 250000:
        print("growth", sizes[1][0] - sizes[0][0] < 5000, sizes[1][1] - sizes[0][1] < 1000)
    return 0
P
    [[ -z ${SANITIZED:-} ]] || skip "a sanitizer keeps what is freed"
    plymeter search watch.py:size=8 -e minimax --depth 9 2>&1 | grep -x 'growth True True'
}
