"""Gives a program real standard streams, and stands in for the files that it names."""

from __future__ import annotations

import builtins
import io
import os
import sys
from os import close, dup, dup2, ftruncate, lseek, write

from .pristine import __builtins__

BINARY = getattr(os, "O_BINARY", 0)
KEPT_BYTES = 1 << 20
MAX_OUTPUT = 64 << 20  # as debug.MaxOutput in Go
DEVICES = {"/dev/stdin": 0, "/dev/fd/0": 0, "/dev/stdout": 1, "/dev/fd/1": 1, "/dev/stderr": 2, "/dev/fd/2": 2}
# These open a file on their caller's behalf.
MIDDLEMEN = ("pathlib", "codecs", "fileinput")
real_open, open_descriptor = open, os.open


def write_all(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    while rest:
        rest = rest[write(descriptor, rest) :]


class Sink(io.RawIOBase):
    """A file opened for writing. While it is sys.stdout it is the output; otherwise its end is kept."""

    def __init__(self, name: str, output: int) -> None:
        self.name, self.output = name, output
        self.mode = "wb"
        self.kept, self.total = bytearray(), 0
        self.stream: object = self  # what the program holds

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.output

    def write(self, data: bytes) -> int:
        self.total += len(data)
        if sys.stdout is self.stream or self.total > MAX_OUTPUT:  # so that an endless file counts as endless output
            write_all(self.output, data)
        else:
            self.kept += data
            del self.kept[:-KEPT_BYTES]
        return len(data)


class Streams:
    def __init__(self, input_file: str) -> None:
        self.input_file = input_file
        self.feed = open_descriptor(input_file, os.O_WRONLY | os.O_CREAT | BINARY, 0o600)
        self.output, self.errors = dup(1), dup(2)
        self.program: Program | None = None  # during a run
        self.opened: list[IO] = []
        self.sinks: list[Sink] = []
        self.remarks: list[str] = []
        builtins.open = io.open = self.open

    def begin(self, program: Program, text: bytes) -> None:
        lseek(self.feed, 0, 0)
        write_all(self.feed, text)
        ftruncate(self.feed, len(text))
        source = open_descriptor(self.input_file, os.O_RDONLY | BINARY)
        if source != 0:
            dup2(source, 0)
            close(source)
        sys.stdin = sys.__stdin__ = real_open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = real_open(1, "w", 1 << 16, "utf-8", newline="\n", closefd=False)
        sys.stderr = sys.__stderr__ = real_open(2, "w", 1 << 16, "utf-8", "backslashreplace", closefd=False)
        self.program, self.opened, self.sinks, self.remarks = program, [sys.stdout], [], []

    def flush(self) -> None:
        for stream in (getattr(sys, "stdout", None), *self.opened):
            try:
                stream.flush()
            except Exception:  # closed, detached, or no stream at all
                pass

    def end(self) -> None:
        """The program may have closed or moved its descriptors."""
        self.program = None
        dup2(self.output, 1)
        dup2(self.errors, 2)

    def filed(self) -> str:
        """Returns what went to the last file written, which is the answer of a program that prints none."""
        return next((sink.kept.decode(errors="replace") for sink in reversed(self.sinks) if sink.kept), "")

    def open(self, file: object, mode: str = "r", buffering: int = -1, encoding: str | None = None,
             errors: str | None = None, newline: str | None = None, closefd: bool = True, opener: object = None) -> IO:
        name = None if isinstance(file, int) else os.fsdecode(file)
        file = DEVICES.get(name, file)
        if file in (0, 1, 2):
            # Were it to close its descriptor when collected, it might close that of a later run.
            stream = real_open(file, mode, buffering, encoding, errors, newline, False)
            if file == 1:
                self.opened.append(stream)
            return stream
        line = self.calling_line() if name not in (None, os.devnull) else 0
        if not line:
            return real_open(file, mode, buffering, encoding, errors, newline, closefd, opener)
        if "r" in mode:
            self.remark("input-file", line, name)
            # The input is ASCII, whatever the program's own file was saved as.
            return real_open(self.input_file, "rb") if "b" in mode else real_open(self.input_file, encoding="utf-8")
        self.remark("output-file", line, name)
        sink = Sink(name, self.output)
        if "b" not in mode:
            sink.stream = io.TextIOWrapper(sink, "utf-8", newline="\n", write_through=True)
            sink.stream.mode = mode
        self.sinks.append(sink)
        return sink.stream

    def calling_line(self) -> int:
        """Returns the line of the program that is opening a file, or 0 if a library is."""
        frame = sys._getframe(2)
        while frame.f_globals.get("__name__", "").startswith(MIDDLEMEN):
            frame = frame.f_back
        return frame.f_lineno if self.program and frame.f_code.co_filename == self.program.file else 0

    def remark(self, kind: str, line: int, name: str) -> None:
        remark = f"{kind} {line} {' '.join(name.splitlines())}"
        if remark not in self.remarks:
            self.remarks.append(remark)
