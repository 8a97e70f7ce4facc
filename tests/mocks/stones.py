"""`plymeter serve` by GTP behind one habit: stones.py GAME HABIT."""
import os
import subprocess
import sys

game, habit = sys.argv[1:3]
server = subprocess.Popen([os.environ["PLYMETER"], "serve", game, "-e", "ordered", "--depth", "1"],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
for line in sys.stdin:
    print(line, end="", file=server.stdin)
    reply = "".join(iter(lambda: server.stdout.readline().strip(), ""))
    if habit == "trusting" and line.startswith("play"):
        reply = "="
    if habit == "timeless" and line.strip() == "known_command time_settings":
        reply = "= false"
    if habit == "contrary" and line.startswith("final_score"):
        reply = reply.translate(str.maketrans("BW", "WB"))
    if habit == "dies-counting" and line.startswith("final_score"):
        sys.exit("cannot count")
    if habit == "any-komi" and line.startswith("komi"):
        reply = "="
    print(reply, end="\n\n", flush=True)
