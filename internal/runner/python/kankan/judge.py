"""Runs a program as a judge would: real standard streams, and a fresh state for each input."""

from __future__ import annotations

import builtins
import importlib
import sys
from gc import collect
from types import ModuleType

from .crashes import calls_at, describe, hold, lines_of, release, unwind
from .fresh import Snapshot
from .habits import Exited, Habits
from .pristine import __builtins__
from .program import NOISY, Program, is_installed
from .streams import Streams
from .tracer import Tracer

# Frames that the hooks of a watched run may need above the program's.
HOOK_FRAMES = 60
# These change from run to run, and no program has business with them.
OURS = (__package__, "__main__", "pyodide", "_pyodide", "_pyodide_core")


class Reply:
    """How a run went. Its output went to descriptor 1."""

    def __init__(self, ending: str = "finished", detail: str = "", lines: str = "", remarks: str = "") -> None:
        self.ending, self.detail, self.lines, self.remarks = ending, detail, lines, remarks
        self.trace = ""
        self.filed = ""  # stands in for an empty output
        self.spent = False  # this interpreter cannot be made fresh again


def stack_depth() -> int:
    frame, depth = sys._getframe(), 0
    while frame is not None:
        frame, depth = frame.f_back, depth + 1
    return depth


class Judge:
    """There is one to an interpreter, whose streams and modules it takes over."""

    def __init__(self, input_file: str, clock: Callable[[], float]) -> None:
        self.streams, self.habits, self.clock = Streams(input_file), Habits(), clock
        self.program: Program | None = None
        self.snapshot: Snapshot | None = None
        self.tracer: Tracer | None = None

    def load(self, source: str, path: str) -> Reply:
        self.program = Program(source, path)
        self.take_snapshot()
        return Reply(remarks="\n".join(self.program.remarks))

    def take_snapshot(self) -> None:
        self.snapshot = Snapshot([name for name in sys.modules if name.partition(".")[0] not in OURS])

    def run(self, text: bytes, seconds: float, watch: bool) -> Reply:
        """clean_up must follow."""
        program = self.program
        code, layout = program.watched() if watch else (program.code, None)
        self.streams.begin(program, text)
        self.habits.begin(program, stack_depth() + 1 + (HOOK_FRAMES if layout else 0))
        if layout:
            # Recording must leave the program time to finish.
            late = self.clock() + seconds / 2
            self.tracer = Tracer(layout, lambda: self.clock() > late)
        reply = self.execute(code)
        self.complete(reply)
        return reply

    def execute(self, code: CodeType) -> Reply:
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__, main.__builtins__ = self.program.path, builtins
        sys.argv = [self.program.path]
        if self.program.folder:  # last, so that a practice file named queue.py hides nothing
            sys.path.append(self.program.folder)
        reply, crash = Reply(), None
        try:
            exec(code, vars(main))
        except BaseException as error:
            reply = self.reply_to(error)
            crash = error if reply.ending != "finished" else None
        if self.tracer:
            self.tracer.close(crash)
        if reply.ending != "timeout":
            self.habits.say_farewells()
        self.streams.flush()
        return reply

    def reply_to(self, error: BaseException) -> Reply:
        calls = unwind(error, self.program.file)
        release(error)
        if isinstance(error, TimeIsUp):
            return Reply("timeout", lines=lines_of(calls))
        if isinstance(error, (SystemExit, Exited)):
            status = error.args[0] if error.args else None
            if status is None or isinstance(status, int) and status == 0:
                return Reply()
            detail = f"exit status {int(status)}" if isinstance(status, int) else f"{status}\nexit status 1"
            return Reply("crashed", detail, lines_of(calls))
        remark = self.program.setup_remark(error, calls[0][0] if calls else 0)
        return Reply("crashed", describe(error, calls, self.program), lines_of(calls), remark)

    def complete(self, reply: Reply) -> None:
        reply.remarks = "\n".join(filter(None, [*self.program.remarks, *self.streams.remarks, reply.remarks]))
        reply.filed = self.streams.filed()
        reply.trace = self.tracer.text() if self.tracer else ""

    def interrupt(self, frame: FrameType | None) -> Reply:
        """Returns the reply for a run that is out of time, and still going at frame."""
        reply = Reply("timeout", lines=lines_of(calls_at(frame, self.program.file)))
        self.complete(reply)
        reply.spent = True
        return reply

    def clean_up(self) -> bool:
        """Says whether the interpreter is fresh again."""
        self.habits.end()
        hold()  # nothing, so the last error is let go
        self.tracer = None
        # What the program prints as its objects are freed belongs to this run.
        sys.modules.pop("__main__", None)
        collect()
        self.streams.flush()
        fresh = {name: sys.modules[name] for name in sys.modules.keys() - self.snapshot.modules}
        self.snapshot.restore()
        collect()  # what only a module held
        self.streams.flush()
        self.streams.end()
        if any(map(is_installed, fresh.values())):  # a compiled extension may refuse to load twice
            return False
        if fresh:
            self.adopt(fresh)
        return True

    def adopt(self, names: Iterable[str]) -> None:
        """Loads for good the standard modules that the program came to need."""
        for name in names:
            try:
                if name.partition(".")[0] not in NOISY:
                    importlib.import_module(name)
            except Exception:  # one from the program's own folder
                pass
        if sys.modules.keys() != self.snapshot.modules:
            self.take_snapshot()


class TimeIsUp(BaseException):
    """Raised inside a program to end it, where its interpreter is too dear to end instead."""
