#!/usr/bin/env python3
"""Sets backgammon's plays against GNU Backgammon's: gnubg.py PLYMETER GNUBG COUNT

Each of its plays is made by plymeter, and must reach another of the positions that plymeter's own plays reach.
"""
import csv
import re
import subprocess
import sys

plymeter, gnubg, count = sys.argv[1:]


def column(name, *arguments, positions=None):
    printed = subprocess.run([plymeter, *arguments, "--csv"], input=positions, stdout=subprocess.PIPE, text=True,
                             check=True).stdout
    return [row[name] for row in csv.DictReader(printed.splitlines())]


STAGES = (2, 10, 20, 35, 50, 70, 90, 110, 140, 170)
positions = [position for plies in STAGES
             for position in column("position", "perft", "backgammon", "-d", "0", "--plies", str(plies),
                                    "--samples", str(int(count) // len(STAGES)))]
commands = ["set automatic roll off", "set player 0 human", "set player 1 human", "set evaluation chequer eval plies 0",
            "set display off", "new game"]
for position in positions:
    board, _, roll = position.split()
    commands += ["set turn 1", f"set board {board}", f"set dice {roll[0]} {roll[1]}", "hint 4000"]
printed = subprocess.run([gnubg, "-t", "-q", "-r"], input="\n".join(commands) + "\n", capture_output=True,
                         text=True).stdout
answers = printed.split("The dice have been set to")[1:]
assert len(answers) == len(positions) == int(count), (len(answers), len(positions))

counts = column("leaves", "perft", "backgammon", "-d", "1", "--positions", "-", positions="\n".join(positions))
plays = [re.findall(r"^ *\d+\. +Cube\w+ \d-ply +(.*?) +Eq\.", answer, re.M) or ["pass"] for answer in answers]
lines = "\n".join(f"{position} moves {play}" for position, own in zip(positions, plays) for play in own)
reached = iter(column("position", "perft", "backgammon", "-d", "0", "--positions", "-", positions=lines))
for position, own, ours in zip(positions, plays, counts):
    assert len({next(reached) for _ in own}) == len(own) == int(ours), (position, own, ours)
print(f"{len(positions)} positions and {sum(map(len, plays))} plays agree")
