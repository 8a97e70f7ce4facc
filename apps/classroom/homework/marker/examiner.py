"""Tries a search, whose call is known, on one tree after another."""
from __future__ import annotations

import json
from typing import Any

from . import cuts, probing, trial
from .calls import Call
from .loading import Module
from .processes import Copy, Died
from .reading import Reading
from .trees import Nested, Node, tree_of
from .trial import Outcome
from .writing import Pen

Reply = dict[str, Any]


class Examiner:
    """A new process for each call would be slow, so one serves for as long as its answers are right. A wrong one
    is only reported from a new process and plain numbers, as the student will see it."""

    def __init__(self, module: Module, call: Call, reading: Reading) -> None:
        self.module, self.call, self.reading = module, call, reading
        self.watcher = probing.watcher_for(module, call.function)
        self.copy: Copy[Nested, Reply | None] | None = None

    def announce(self, nested: Nested) -> Reply:
        setup, text = self.call.write(Pen(tree_of(nested)))
        value = self.reading.value or ""
        return {"setup": setup, "call": text + (value if "." in value else "")}  # an object prints no value

    def describe(self, tree: Node, outcome: Outcome) -> Reply:
        reading = self.reading
        if outcome.excuse:
            return {"doubt": "missing", "detail": outcome.excuse}
        if outcome.crash:
            return {"fault": "crash", "detail": outcome.crash}
        if not reading.fits(outcome) or (reading.is_default and not outcome.parts[""].is_simple):
            return {"doubt": "result"}
        is_wrapper = self.call.function.name not in self.watcher.bounded
        count = cuts.count(tree, outcome.reached, outcome.at_frontier, bool(self.watcher.bounded), is_wrapper)
        reply: Reply = {"cuts": count.verdict, "reached": count.reached, "enough": count.enough}
        if count.verdict == "missed":
            reply["ordered"] = json.dumps(count.tree.nested(), separators=(",", ":"))
        if reading.value is not None:
            part = outcome.parts[reading.value]
            reply["value"] = part.text if part.number is None else part.number
        if reading.move is not None:
            move = reading.move_in(outcome)
            reply["move"] = outcome.parts[reading.move].text if move is None else move
        return reply

    def answer_if_right(self, nested: Nested) -> Reply | None:
        tree = tree_of(nested)
        trial.limit_time(probing.PROBE_SECONDS)
        outcome = trial.make_call(self.module, self.call, tree, self.watcher)
        trial.limit_time(0)
        return self.describe(tree, outcome) if self.reading.is_right(tree, outcome) else None

    def answer(self, nested: Nested) -> Reply:
        self.copy = self.copy or Copy(self.answer_if_right)
        try:
            reply = self.copy.ask(nested)
        except Died:
            reply = None
        if reply:
            return reply
        self.copy.close()
        self.copy = None

        tree = tree_of(nested)
        plain = trial.run(self.module, self.call, tree, None)
        if not self.reading.is_right(tree, plain):
            return self.describe(tree, plain)
        watched = trial.run(self.module, self.call, tree, self.watcher)
        return self.describe(tree, watched if self.reading.is_right(tree, watched) else plain)
