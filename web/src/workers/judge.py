"""Runs a solution as a judge would: real standard streams and a fresh __main__."""

import builtins
import functools
import importlib.util
import linecache
import os
import sys
import threading
import traceback
import types

FILE = "solution.py"
STREAMS = (os.dup(1), os.dup(2))
BUILTINS = dict(vars(builtins))
SYS = dict(vars(sys))


class Exited(BaseException):
    """Stands in for os._exit, which would end the interpreter."""


def _exit(code: int) -> None:
    raise Exited(code)


# Solutions start a thread only to get a deeper stack. There are no threads here, so it runs in place.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
os._exit = _exit


def plain_cache_wrapper() -> object:
    """Returns the Python twin of lru_cache's C wrapper, which recurses without the browser's small stack."""
    accelerator, sys.modules["_functools"] = sys.modules["_functools"], None
    twin = importlib.util.module_from_spec(functools.__spec__)
    functools.__spec__.loader.exec_module(twin)
    sys.modules["_functools"] = accelerator
    return twin._lru_cache_wrapper


CACHE_WRAPPERS = {False: functools._lru_cache_wrapper, True: plain_cache_wrapper()}


def open_streams(text: str) -> None:
    with open("/tmp/stdin", "w") as file:
        file.write(text)
    source = os.open("/tmp/stdin", os.O_RDONLY)
    if source != 0:
        os.dup2(source, 0)
        os.close(source)
    os.dup2(STREAMS[0], 1)
    os.dup2(STREAMS[1], 2)
    if os.path.lexists("/dev/stdin"):
        os.unlink("/dev/stdin")
    os.symlink("/tmp/stdin", "/dev/stdin")
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1 << 16, closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", closefd=False)


def describe(error: BaseException) -> str:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
    return "".join(report.format())[-2000:]


def judge(code: str, text: str) -> str:
    """Returns what went wrong, or nothing after a clean exit."""
    open_streams(text)
    stdout = sys.stdout
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    sys.argv = [FILE]
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    sys.setrecursionlimit(1000)
    # The twin takes two frames a call, so it is only for code that raises the limit.
    functools._lru_cache_wrapper = CACHE_WRAPPERS["setrecursionlimit" in code]
    failure = ""
    try:
        exec(compile(code, FILE, "exec"), vars(main))
    except (SystemExit, Exited) as stop:
        if stop.args and stop.args[0] not in (0, None):
            failure = f"exit status {stop.args[0]}"
    except BaseException as error:
        failure = describe(error)
    for stream in (sys.stdout, stdout):
        try:
            stream.flush()
        except (OSError, ValueError, AttributeError):
            pass
    vars(main).clear()
    vars(builtins).update(BUILTINS)
    vars(sys).update(SYS)
    return failure


judge
