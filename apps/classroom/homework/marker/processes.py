"""Runs a student's code in a copy of this process, which it may spoil or end."""
from __future__ import annotations

import os
import pickle
import signal
from typing import Callable, Generic, TypeVar

Request = TypeVar("Request")
Result = TypeVar("Result")


class Died(Exception):
    """The argument is the process's exit code, or the negative of a signal."""


class Copy(Generic[Request, Result]):
    """Answers requests until it is closed."""

    def __init__(self, work: Callable[[Request], Result]) -> None:
        requests, answers = os.pipe(), os.pipe()
        self.process = os.fork()
        if not self.process:
            try:
                os.close(requests[1])
                with open(requests[0], "rb") as reader, open(answers[1], "wb") as writer:
                    while True:
                        pickle.dump(work(pickle.load(reader)), writer)
                        writer.flush()
            finally:
                os._exit(0)
        os.close(requests[0])
        os.close(answers[1])
        self.requests, self.answers = open(requests[1], "wb", buffering=0), open(answers[0], "rb")

    def ask(self, request: Request) -> Result:
        try:
            self.requests.write(pickle.dumps(request))
            result: Result = pickle.load(self.answers)
            return result
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            process, self.process = self.process, 0
            raise Died(os.waitstatus_to_exitcode(os.waitpid(process, 0)[1])) from None

    def close(self) -> None:
        self.requests.close()
        self.answers.close()
        if self.process:
            os.kill(self.process, signal.SIGKILL)
            os.waitpid(self.process, 0)


def apart(work: Callable[[], Result]) -> Result:
    copy: Copy[None, Result] = Copy(lambda _: work())
    try:
        return copy.ask(None)
    finally:
        copy.close()
