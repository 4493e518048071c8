"""Serves runs to the page's worker, inside Pyodide."""

from __future__ import annotations

import signal
from time import monotonic

from .judge import Judge, Reply, TimeIsUp
from .pristine import __builtins__

FILE = "solution.py"
# How often a program may catch TimeIsUp before its interpreter is given up.
CHANCES = 100


class Page:
    """Once a run's time is up, the worker keeps sending SIGINT."""

    def __init__(self, give_up: Callable[[Reply], None]) -> None:
        self.judge, self.give_up = Judge("/tmp/stdin", monotonic), give_up
        self.source: str | None = None
        self.stopped: Reply | None = None
        self.chances = CHANCES

    def check(self, source: str) -> Reply:
        if source != self.source:
            self.judge.load(source, FILE)
            self.source = source
        program = self.judge.program
        return Reply("finished" if program.code else "crashed", remarks="\n".join(program.remarks))

    def run(self, text: str, seconds: float, watch: bool) -> Reply:
        self.stopped, self.chances = None, CHANCES
        signal.signal(signal.SIGINT, self.stop)
        reply = self.judge.run(text.encode(), seconds, watch)
        return self.stopped or reply

    def clean_up(self) -> bool:
        return self.judge.clean_up()

    def stop(self, number: int, frame: FrameType | None) -> None:
        reply = self.judge.interrupt(frame)
        if not reply.lines:  # the program is over, and this is our own code
            return
        if self.stopped is None:
            self.stopped, reply.spent = reply, False
            if self.judge.tracer:
                self.judge.tracer.stop()
                self.judge.tracer = None
        self.chances -= 1
        if self.chances == 0:
            self.stopped.spent = True
            self.give_up(self.stopped)
        raise TimeIsUp
