"""Says where a program stopped, in its own line numbers."""

from __future__ import annotations

import sys
from itertools import groupby

from . import tracer
from .pristine import __builtins__

MAX_LINES = 8
MESSAGE_LENGTH = 500
held: list[BaseException] = []


def unwind(error: BaseException, file: str) -> list[tuple[int, str]]:
    """Returns the line and function of each of the program's calls, innermost first, and lets go of their frames."""
    calls, links = [], []
    link, error.__traceback__ = error.__traceback__, None
    in_hook = False
    while link is not None:
        code = link.tb_frame.f_code
        if code.co_filename == file:
            calls.append((link.tb_lineno or code.co_firstlineno, code.co_name))
        in_hook = code.co_filename != file and (in_hook or link.tb_frame.f_globals is vars(tracer))
        links.append(link)
        link.tb_next, link = None, link.tb_next
    if in_hook and isinstance(error, RecursionError) and len(calls) > 1:
        calls.pop()  # without hooks, it is the call that fails
    # Freed as a chain, thousands of frames would overflow a browser's stack.
    while links:
        links.pop()
    return calls[::-1]


def release(error: BaseException | None) -> None:
    """Unwinds the errors that led to this one."""
    while error is not None:
        unwind(error, "")
        error.__context__, error = None, error.__context__


def hold() -> None:
    """Keeps the error that a program has caught until it catches another, and then unwinds it."""
    error = sys.exc_info()[1]
    if held and held[0] is not error:
        release(held.pop())
    held[:] = [] if error is None else [error]


tracer.SWITCHES[tracer.PREFIX + "hold"] = hold


def calls_at(frame: FrameType | None, file: str) -> list[tuple[int, str]]:
    """As unwind, for a program that is still running."""
    calls = []
    while frame is not None:
        if frame.f_code.co_filename == file:
            calls.append((line_of(frame), frame.f_code.co_name))
        frame = frame.f_back
    return calls


def line_of(frame: FrameType) -> int:
    if frame.f_lineno:
        return frame.f_lineno
    # The jump that closes a loop may have no line.
    before = [line for start, _, line in frame.f_code.co_lines() if line and start <= frame.f_lasti]
    return before[-1] if before else frame.f_code.co_firstlineno


def lines_of(calls: list[tuple[int, str]]) -> str:
    return ",".join(map(str, list(dict.fromkeys(line for line, _ in calls))[:MAX_LINES]))


def describe(error: BaseException, calls: list[tuple[int, str]], program: Program) -> str:
    """Words a crash as Python does, but with only the program's innermost calls."""
    text = ["Traceback (most recent call last):"]
    for line, function in [call for call, _ in groupby(calls)][:MAX_LINES][::-1]:
        text.append(f'  File "{program.file}", line {line}, in {function}')
        text += ["    " + source.strip()[:MESSAGE_LENGTH] for source in program.lines[line - 1 : line]]
    try:
        message = str(error)[:MESSAGE_LENGTH]
    except Exception:
        message = ""
    return "\n".join([*text, type(error).__name__ + (message and ": " + message)]) + "\n"
