"""Records a trace, from the hooks that instrument.py puts into a program."""

from __future__ import annotations

import builtins
import sys

from .pristine import __builtins__
from .shapes import NOTHING, Shape, shape_of

MAX_LINES = 400_000
MAX_BYTES = 16 << 20
LINES_BETWEEN_CHECKS = 256
BYTES_OF_A_STEP = 7
LONGEST_NUMBER = 1 << 4000
HOOKS = "step risk touch bind update named is_looking enter leave start suspend resume finish".split()
# Hooks are built-ins, so the program's namespaces stay as they are. No source can spell their names.
PREFIX = "kankan "
ON = PREFIX + "on"
SWITCHES = vars(builtins)
SWITCHES[ON] = False  # for a finalizer that outlives its run


class Call:
    """The variables of one call of a function, or the globals."""

    __slots__ = ("function", "numbers", "shapes", "running", "risky", "sweeps", "scopes")

    def __init__(self, function: int) -> None:
        self.function = function
        self.numbers: dict[int, str] = {}
        self.shapes: dict[int, Shape] = {}
        self.running = False
        self.risky = False  # the caller's statement may change a container
        self.sweeps = 0  # how many there had been when it began
        self.scopes = [self.shapes]  # its own, and those of the functions around its source


class Tracer:
    """A new binding is reported by its hook. A change inside a container is found by a sweep
    of all in scope, after any statement that might make one, so aliases need no care."""

    def __init__(self, layout: Layout, is_late: Callable[[], bool]) -> None:
        self.layout, self.is_late = layout, is_late
        self.recorded = self.lines = list(layout.declarations)
        self.check_at = 0
        self.bytes = 0
        self.on = True
        self.risky = False
        self.sweeps = 0
        self.calls = [Call(0)]
        # For each call, the one before it of the same function. A chain of them could not be freed in a browser.
        self.hidden: list[Call | None] = []
        self.innermost = {0: self.calls[0]}  # by function
        self.texts: list[str | None] = [None] * len(layout.owners)  # as last reported, by variable
        self.shapes: list[Shape | None] = [None] * len(layout.owners)
        self.unwinding = (0, 0)  # an exception's id, and the length of the trace when it first left a call
        self.depth_limit = sys.getrecursionlimit
        SWITCHES.update({PREFIX + name: getattr(self, name) for name in HOOKS})
        SWITCHES[ON] = True

    def step(self, line: str) -> None:
        if self.risky:
            self.sweep()
            self.risky = False
        self.lines.append(line)
        if len(self.lines) > self.check_at:
            self.check()

    def risk(self, line: str) -> None:
        """Begins a statement that may change a container."""
        self.step(line)
        self.risky = True

    def touch(self) -> bool:
        self.risky = True
        return True

    def bind(self, variable: int, value: object) -> None:
        call = self.innermost[self.layout.owners[variable]]
        kind = type(value)
        if kind is int and -LONGEST_NUMBER < value < LONGEST_NUMBER or kind is bool or kind is float or value is None:
            text = call.numbers[variable] = repr(value)
            if variable in call.shapes:
                del call.shapes[variable]
            if text != self.texts[variable]:
                self.texts[variable] = text
                self.lines.append(f"= {variable} {text}")
            return
        SWITCHES[ON] = False  # looking at a value may run the program's own __eq__ or __iter__
        shape = self.shapes[variable]
        if shape is None or shape.value is not value or not shape.stands():
            shape = shape_of(value, shape)
        call.numbers.pop(variable, None)
        call.shapes[variable] = shape
        self.report(variable, shape)
        SWITCHES[ON] = self.on

    def update(self, variable: int, value: object) -> None:
        """Follows +=, which changes a container in place."""
        if type(value) is not int:
            self.risky = True
        self.bind(variable, value)

    def named(self, variable: int, value: object) -> object:
        if SWITCHES[ON]:
            self.bind(variable, value)
        return value

    def is_looking(self) -> bool:
        """Says whether it is the tracer that has called the program's __eq__."""
        return self.on and not SWITCHES[ON]

    def report(self, variable: int, shape: Shape) -> None:
        self.shapes[variable] = shape
        text = shape.text
        if text != (self.texts[variable] or NOTHING):
            self.texts[variable] = text
            self.lines.append(f"= {variable} {text}")
            self.bytes += len(text)
            if self.bytes > MAX_BYTES - BYTES_OF_A_STEP * len(self.lines):
                self.check_at = 0

    def sweep(self) -> None:
        self.sweeps += 1
        SWITCHES[ON] = False
        for scope in self.calls[-1].scopes:
            for variable, shape in scope.items():
                try:
                    if shape.lives == shape.copies:
                        continue
                except Exception:  # as in Shape.stands, which is too slow to call here
                    pass
                scope[variable] = shape = shape_of(shape.value, shape)
                self.report(variable, shape)
        SWITCHES[ON] = self.on

    def enter(self, function: int, *arguments: object) -> None:
        if len(self.calls) >= self.depth_limit():  # sooner than Python would, somewhere inside a hook
            raise RecursionError("maximum recursion depth exceeded")
        self.push(Call(function))
        for variable, value in zip(self.layout.parameters[function], arguments):
            self.bind(variable, value)

    def push(self, call: Call) -> None:
        call.risky = self.risky
        self.step(f"c {call.function}")
        call.running, call.sweeps = True, self.sweeps
        self.hidden.append(self.innermost.get(call.function))
        call.scopes = [*self.innermost[self.layout.parents[call.function]].scopes, call.shapes]
        self.innermost[call.function] = call
        self.calls.append(call)

    def leave(self) -> None:
        if self.risky:
            self.sweep()
        error = sys.exc_info()[1]
        if error is not None and id(error) != self.unwinding[0]:
            self.unwinding = (id(error), len(self.lines))
        self.lines.append("r")
        call, hidden = self.calls.pop(), self.hidden.pop()
        call.running = False
        self.risky = call.risky
        if hidden is not None and hidden.running:
            self.innermost[call.function] = hidden
            self.recall(hidden)
        if call.sweeps != self.sweeps:
            self.sweep()

    def recall(self, call: Call) -> None:
        """Reports a call's variables again, after another call has had their IDs."""
        for variable, text in call.numbers.items():
            if text != self.texts[variable]:
                self.texts[variable] = text
                self.lines.append(f"= {variable} {text}")
        for variable, shape in list(call.shapes.items()):
            self.shapes[variable] = shape
            self.bind(variable, shape.value)

    # A generator is left at each yield, and entered again after it.

    def start(self, function: int, *arguments: object) -> Call | None:
        if not SWITCHES[ON]:
            return None
        self.enter(function, *arguments)
        return self.calls[-1]

    def suspend(self, call: Call | None, value: object) -> object:
        self.finish(call)
        return value

    def resume(self, call: Call | None, value: object) -> object:
        if SWITCHES[ON] and call is not None:
            self.push(call)
            self.recall(call)
        return value

    def finish(self, call: Call | None) -> None:
        if SWITCHES[ON] and call is self.calls[-1]:
            self.leave()

    def check(self) -> None:
        count = len(self.lines)
        is_full = count >= MAX_LINES or self.bytes + BYTES_OF_A_STEP * count > MAX_BYTES
        if self.on and (is_full or self.is_late()):
            self.lines[min(count, MAX_LINES) - 1 :] = ["x"]
            self.stop()
        self.check_at = min(count + LINES_BETWEEN_CHECKS, MAX_LINES)

    def stop(self) -> None:
        """From here on hooks are skipped, and one under way writes to a list that nobody reads."""
        self.on = SWITCHES[ON] = False
        self.lines = []

    def close(self, crash: BaseException | None) -> None:
        """Ends the trace with the program. A crash leaves its calls open."""
        if not self.on:
            return
        error, length = self.unwinding
        if error == id(crash) and not any(line[0] == "s" for line in self.lines[length:]):
            del self.lines[length:]
        else:
            self.sweep()
        self.stop()

    def text(self) -> str:
        """May be asked for in the middle of a run, by another thread."""
        return "\n".join(self.recorded) + "\n"
