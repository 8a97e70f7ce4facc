#!/usr/bin/env python3
"""A UCI or UGI engine with one bad habit: engine.py GAME HABIT.

`plymeter serve` finds its moves. A fault strikes on the third move, once in the test's folder."""
import os
import signal
import subprocess
import sys
import time

game, habit = sys.argv[1:3]
with open("pids", "a") as pids:
    print(os.getpid(), file=pids)
if habit == "dies-at-start":
    sys.exit("cannot find my weights")
if habit == "slow-start":
    time.sleep(1)
if habit == "mute":
    time.sleep(1000)
server = subprocess.Popen([os.environ["PLYMETER"], "serve", game, "-e", "random"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)


def say(text):
    print(text, end="\r\n" if habit == "crlf" else "\n", flush=True)


def ask(line, last_word):
    print(line, file=server.stdin)
    return next(reply.strip() for reply in server.stdout if reply.startswith(last_word))


def strike():
    print("=about to fail\nfor good", file=sys.stderr, flush=True)
    if habit == "crash":
        os.kill(os.getpid(), signal.SIGSEGV)
    if habit == "hang":
        time.sleep(1000)
    while habit == "flood":
        sys.stdout.write("info string blah\n" * 10000)
    while habit == "endless-line":
        sys.stdout.write("x" * 100000)
    while habit == "stderr-flood":
        sys.stderr.write("blah\n" * 10000)
    say({"illegal": "bestmove a1a1", "no-move": "bestmove (none)", "resign": "bestmove resign"}[habit])


FAULTS = "crash hang flood endless-line stderr-flood illegal no-move resign".split()
moves = 0
for line in map(str.strip, sys.stdin):
    with open("heard", "a") as heard:
        print(line, file=heard)
    if line in ("uci", "ugi"):
        say("A banner\noption name OwnBook type check default true")
        say("option name Skill Level type spin default 1 min 0 max 9")
        say("option name Style type combo default Very Solid var Default var Very Solid var Risky")
        say(ask(line, line + "ok"))
    elif line == "isready":
        say("readyok")
    elif line.startswith("position"):
        print(line, file=server.stdin)
    elif line.startswith("go"):
        moves += 1
        if habit in FAULTS and moves == 3 and not os.path.exists("struck"):
            open("struck", "w").close()
            strike()
            continue
        if habit == "ignores-limit":
            say("info depth 9 score cp 1 nodes 900000")
            assert sys.stdin.readline().strip() == "stop"
        elif habit == "idle":
            say("info depth 1 score cp 1 nodes 20")
        elif habit == "says":
            say(open("says").read())
        else:
            time.sleep({"slow": 0.06, "hangs-always": 1000}.get(habit, 0))
            say("info depth 2 multipv 1 score mate -3 nodes 70 pv a1a1\ninfo depth 2 multipv 2 score cp 5")
            say("info depth 3\ninfo nodes 77\ninfo string nodes 5")
        say(ask("go depth 1", "bestmove") + " ponder a1a1")
    elif line == "quit" and habit != "ignores-quit":
        break
if habit == "ignores-quit":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(1000)
