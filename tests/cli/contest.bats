#!/usr/bin/env bats
load helpers

EXAMPLES=$BATS_TEST_DIRNAME/../../examples

# bot FILE [STATEMENT]: a bot that plays its first move, after the statement.
bot() {
    mkdir -p "$(dirname "$1")"
    printf 'import json, random, sys, time\nfor line in sys.stdin:\n    turn = json.loads(line)\n    %s\n    %s\n' \
        "${2:-random.seed(1)}" 'print(turn["moves"][0])' >"$1"
}

account_of() {
    sed -n "/id=troubles/,/id=plots/p" run/report.html | sed -n "/<h3>$1</,/<h[23]/p"
}

@test "a contest runs to its standings, and its page tells each author what went wrong" {
    bot bots/random.py
    bot "bots/d'Arc, J.py"
    bot bots/j.doe/bot.py 'open("own.txt").close()'
    touch bots/j.doe/own.txt bots/bot.c
    bot bots/broken.py 'if'
    bot bots/noisy.py 'print("my moves are", turn["moves"])'
    bot bots/crashing.py '1 / 0'
    bot bots/slow.py 'time.sleep(0.3 * (len(turn["moves"]) > 7))'
    plymeter tournament tictactoe --bots bots --time 100ms --pairs 1 --plies 0 --out run >found.txt 2>notes.txt
    same "$(grep -c ^all run/standings.csv)" 6
    grep -q "^all,\"d'Arc, J\"" run/standings.csv
    same "$(columns engine run/faults.csv | sort -u)" crashing
    account_of broken | grep -q 'broken.py&quot;, line 4'
    grep -q 'bot.c, which is neither a .py file nor executable' notes.txt
    account_of noisy | grep -q 'prints more than its moves'
    account_of crashing | grep -q 'lost 10 games by a crash'
    account_of crashing | grep -q ZeroDivisionError
    same "$(columns engine run/overruns.csv | grep -c slow)" 9
    account_of slow | grep -q 'overran its 100 ms on 9 of'
    grep -q '^slow overran' found.txt
    (cd / && plymeter verify "$BATS_TEST_TMPDIR/run")
}

@test "a late bot and a mended one join with --extend, beside the engines of -e" {
    bot bots/m.py
    bot bots/z.py 'if'
    undrawn tournament tictactoe --bots bots -e random --pairs 2 --out run
    same "$(columns engine run/absent.csv)" z
    cp run/games.csv before.csv
    bot bots/a.py
    bot bots/z.py
    fails 2 'extend would add' tournament tictactoe --bots bots -e random --pairs 2 --out run
    undrawn tournament tictactoe --bots ./bots/ -e random --pairs 2 --out run --extend
    diff before.csv <(head -5 run/games.csv)
    same "$(wc -l <run/games.csv) $(wc -l <run/absent.csv)" '25 1'
    bot bots/m.py pass
    fails 2 "lists another 'm'" tournament tictactoe --bots bots -e random --pairs 3 --out run --extend
}

@test "a bot that cannot start again loses its games, and the contest and its sequel go on" {
    bot bots/fine.py
    bot bots/once.py "open('$PWD/spoilt', 'w') and 1 / 0"
    sed -i "1i import os; assert not os.path.exists('$PWD/spoilt')" bots/once.py
    without_bubblewrap # so that it can remember
    undrawn tournament tictactoe --bots bots --pairs 2 --plies 0 -j 1 --out run --trust
    grep -q AssertionError run/faults.csv
    bot bots/late.py
    undrawn tournament tictactoe --bots bots --pairs 2 --plies 0 --out run --extend --trust
    same "$(columns engine run/faults.csv | uniq -c | tr -s ' ')" " $(grep -c once run/games.csv) once"
    rm bots/fine.py
    fails 2 'fine has played in this run' tournament tictactoe --bots bots --pairs 2 --plies 0 --out run --trust
}

@test "--enforce-time makes an overrun a loss" {
    bot slow.py 'time.sleep(30)'
    undrawn tournament tictactoe -e random -e bot:file=slow.py --time 100ms --enforce-time --pairs 1 --out run
    same "$(columns engine,reason run/faults.csv | uniq)" 'slow time'
    grep -q 'no answer in 0.12 s' run/faults.csv
    undrawn verify run
    fails 2 'needs a --time' tournament tictactoe --enforce-time
}

@test "a folder without a bot that starts is refused" {
    mkdir bots
    fails 2 'holds no bot that can play' tournament tictactoe --bots bots
    fails 2 "cannot read 'none'" tournament tictactoe --bots none
}

@test "check finds a bot that fails only on a full column, a late position or a pass" {
    bot column.py 'turn["moves"] = [turn["moves"][turn["moves"].index("4")]]'
    bot late.py 'turn["moves"][1]'
    bot passing.py 'int(turn["moves"][0][1])'
    fails 1 ValueError check connect4 -e bot:file=column.py --csv
    fails 1 IndexError check connect4 -e bot:file=late.py --csv
    fails 1 ValueError check othello -e bot:file=passing.py --samples 2 --csv
}

@test "the example bot finds alphabeta's moves with the Python module" {
    optimised_only
    for game in connect4 kalah othello; do
        plymeter search $game --samples 4 --depth 3 -e "bot:file=$EXAMPLES/alphabeta_bot.py" --csv >bot.csv
        plymeter search $game --samples 4 --depth 3 -e alphabeta --csv >engine.csv
        same "$(columns best_move,value bot.csv)" "$(columns best_move,value engine.csv)"
    done
}

@test "the Python module plays, takes back and refuses moves" {
    optimised_only
    PYTHONPATH=$(dirname "$PLYMETER")/python python3 - <<'END'
from unittest import TestCase
from plymeter import Game
game = Game("tictactoe", "OO./XX./... O")
with game.after("c1"):
    assert (game.board, game.outcome, game.moves, game.player) == (["OOO", "XX.", "..."], "loss", [], 1)
assert (game.position, game.outcome, len(game.moves)) == ("OO./XX./... O", None, 5)
TestCase().assertRaisesRegex(ValueError, "a1", game.play, "a1")
TestCase().assertRaisesRegex(ValueError, "no move was played", game.undo)
TestCase().assertRaisesRegex(ValueError, "unknown game", Game, "none")
END
}
