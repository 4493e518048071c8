"""Serves one program's runs to the command, over the standard streams.

A message is a line of lengths, and then fields of those lengths. The first request is
(mark, source, path), and each other (input, milliseconds, side). A run's output is
followed by the mark, and then by the reply.
"""

from __future__ import annotations

import faulthandler
import os
import re
import sys
import threading
from os import _exit
from time import monotonic, process_time, sleep

from .judge import Judge
from .pristine import __builtins__
from .streams import write_all

# Windows allows just under 256 MiB. A stack takes memory only as it is used.
STACK_SIZES = (1 << 30, 255 << 20, 32 << 20)
MEMORY_BYTES = 3 << 30  # with the stack
# A run is timed by the processor, so that a busy machine is not held against it.
# The wall clock allows this many times as long, as patience in worker.go does.
PATIENCE = 3
POLL_SECONDS = 0.02
TIMED_OUT = 124  # the exit status, as in worker.go
current_frames, count_threads = sys._current_frames, threading.active_count


class Resident:
    def __init__(self, input_file: str) -> None:
        self.requests = open(os.dup(0), "rb")
        self.judge = Judge(input_file, process_time)
        self.deadlines: tuple[float, float] | None = None  # by the processor and by the wall
        self.replying = threading.Lock()
        self.server = 0
        mark, source, path = self.receive()
        self.mark, self.source, self.path = mark, source.decode(errors="replace"), path.decode(errors="replace")
        self.uses_signals = bool(re.search(r"(?m)^\s*(import [\w, ]*|from )\bsignal\b", self.source))
        faulthandler.enable(self.judge.streams.errors)

    def receive(self) -> list[bytes]:
        lengths = self.requests.readline().split()
        if not lengths:
            _exit(0)
        return [self.requests.read(int(length)) for length in lengths]

    def send(self, reply: Reply) -> None:
        texts = (reply.ending, reply.detail, reply.lines, reply.remarks, reply.trace, reply.filed, "spent" * reply.spent)
        fields = [text.encode(errors="replace") for text in texts]
        lengths = " ".join(str(len(field)) for field in fields).encode()
        write_all(self.judge.streams.output, b"".join([self.mark, lengths, b"\n", *fields]))

    def serve(self) -> None:
        try:
            self.server = threading.get_ident()
            self.send(self.judge.load(self.source, self.path))
            while True:
                self.run(*self.receive())
        except BaseException:
            sys.__excepthook__(*sys.exc_info())
            sys.stderr.flush()
            _exit(1)

    def run(self, text: bytes, milliseconds: bytes, side: bytes) -> None:
        seconds, watch, threads = int(milliseconds) / 1000, int(side) > 0, count_threads()
        if watch:
            self.judge.program.watched()
            # This needs no lock, so it can name a line that never lets go of the interpreter's.
            faulthandler.dump_traceback_later(seconds * PATIENCE + 0.5, file=self.judge.streams.errors)
        self.deadlines = (process_time() + seconds, monotonic() + seconds * PATIENCE)
        reply = self.judge.run(text, seconds, watch)
        with self.replying:
            self.deadlines = None
        is_fresh = self.judge.clean_up()
        if watch:
            faulthandler.cancel_dump_traceback_later()
        reply.spent = not is_fresh or count_threads() != threads or self.uses_signals
        self.send(reply)

    def keep_time(self) -> None:
        while True:
            sleep(POLL_SECONDS)
            with self.replying:
                if self.deadlines and (process_time() > self.deadlines[0] or monotonic() > self.deadlines[1]):
                    self.stop_run()

    def stop_run(self) -> None:
        reply, streams = self.judge.interrupt(current_frames().get(self.server)), self.judge.streams
        if not reply.lines:  # the program is over, and describing a deep crash takes a while
            return
        # The program runs on, and must not write into the reply.
        streams.output, muted = os.dup(streams.output), (1, streams.output)
        for descriptor in muted:
            os.dup2(streams.errors, descriptor)
        sleep(POLL_SECONDS)  # for a write that is under way
        self.send(reply)
        _exit(TIMED_OUT)


def limit_resources() -> None:
    """Keeps a runaway program from filling the memory, or the disk with a core dump."""
    try:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    except (ImportError, ValueError, OSError):
        pass


def start_deep(work: Callable[[], None], set_stack_size: Callable[[int], int]) -> None:
    for size in (*STACK_SIZES, 0):
        try:
            set_stack_size(size)
            threading.Thread(target=work).start()
            break
        except (ValueError, RuntimeError, OverflowError):
            pass
    set_stack_size(0)


def main() -> None:
    del sys.path[0]
    sys.dont_write_bytecode = True
    limit_resources()
    set_stack_size = threading.stack_size
    resident = Resident(sys.argv[1])
    if resident.uses_signals:  # only the main thread may
        threading.Thread(target=resident.keep_time).start()
        resident.serve()
    start_deep(resident.serve, set_stack_size)
    resident.keep_time()


main()
