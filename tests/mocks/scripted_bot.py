"""A bot whose options script it.

values: its values, move by move, with spaces between them; the last repeats, and `-` is none.
skill: the chance that it takes the best of the moves of Nim, and not a random one.
crash: it exits when this is over 5.
"""
import functools
import json
import operator
import random
import sys

for line in sys.stdin:
    turn = json.loads(line)
    options = turn["options"]
    if options.get("crash", 0) > 5:
        sys.exit(3)
    chance = random.Random(turn["seed"])
    answer = {"move": chance.choice(turn["moves"])}
    if chance.random() < options.get("skill", 0):
        heaps = [int(heap) for heap in turn["position"].split()[0].split(",")]
        total = functools.reduce(operator.xor, heaps)
        for name, heap in zip("abcdefgh", heaps):
            if heap ^ total < heap:
                answer["move"] = f"{name}{heap - (heap ^ total)}"
    values = str(options.get("values", "-")).split()
    value = values[min(len(turn["history"]) // 2, len(values) - 1)]
    if value != "-":
        answer["value"] = float(value)
    print("clock", turn["clock"], file=sys.stderr)
    print(json.dumps(answer))
