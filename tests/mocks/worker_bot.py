"""A bot that spends a set time on each move: worker_bot.py HOW SECONDS. It plays the first legal move.

HOW is where it computes (here, thread, child, crowd), or sleeps. It has a low priority once it has started, so
that one other process on its core makes it wait long."""
import json
import os
import sys
import threading
import time

how, seconds = sys.argv[1], float(sys.argv[2])


def compute(amount=seconds):
    end = time.thread_time() + amount
    while time.thread_time() < end:
        pass


def in_thread():
    thread = threading.Thread(target=compute)
    thread.start()
    thread.join()


def in_children(count):
    for _ in range(count):
        if os.fork() == 0:
            compute(seconds / count)
            os._exit(0)
    for _ in range(count):
        os.wait()


SPEND = {"here": compute, "thread": in_thread, "child": lambda: in_children(1), "crowd": lambda: in_children(8),
         "sleeps": lambda: time.sleep(seconds)}
os.nice(8)
for line in sys.stdin:
    SPEND[how]()
    print(json.loads(line)["moves"][0])
