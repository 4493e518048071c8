"""Stand-ins for the calls that would end, limit or outlive a resident interpreter."""

from __future__ import annotations

import atexit
import functools
import importlib.util
import os
import sys
import threading
from types import ModuleType

from .crashes import release
from .pristine import __builtins__

DEFAULT_DEPTH = 1000
# More than a judge's memory allows. Without a bound, endless recursion would fill this machine's.
MAX_DEPTH = 1_050_000
real_set_depth, real_start, real_join = sys.setrecursionlimit, threading.Thread.start, threading.Thread.join
HAS_THREADS = sys.platform != "emscripten"
# From 3.12, and in a browser, recursion through C ends long before the limit that a program sets.
SHALLOW_C = sys.version_info >= (3, 12)


class Exited(BaseException):
    """Raised by os._exit."""


def plain_cache_wrapper() -> object:
    """Returns the Python twin of lru_cache's C wrapper."""
    accelerator, sys.modules["_functools"] = sys.modules["_functools"], None
    twin = importlib.util.module_from_spec(functools.__spec__)
    functools.__spec__.loader.exec_module(twin)
    sys.modules["_functools"] = accelerator
    return twin._lru_cache_wrapper


def resource_module() -> ModuleType:
    """Judges have this module, but Windows and browsers do not. The stack is large already."""
    try:
        import resource
    except ImportError:
        resource = sys.modules["resource"] = ModuleType("resource")
        vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, error=OSError)
        resource.getrlimit = lambda which: (-1, -1)
    return resource


class Habits:
    def __init__(self) -> None:
        self.depth = DEFAULT_DEPTH
        self.frames_a_call = 1
        self.spare = 0
        self.farewells: list[functools.partial] = []
        self.file = ""
        self.plain_cache: object = None
        sys.setrecursionlimit, sys.getrecursionlimit = self.set_depth, lambda: self.depth
        atexit.register, atexit.unregister = self.register, self.unregister
        os._exit, os.chdir = self.exit, lambda path: None
        resource_module().setrlimit = lambda which, limits: None
        threading.stack_size = lambda size=0: 0
        threading.Thread.start = lambda thread: self.start(thread)
        threading.Thread.join = lambda thread, timeout=None: thread.ident and real_join(thread, timeout)

    def begin(self, program: Program, spare: int) -> None:
        """spare is how many frames are ours, below the program's and above them."""
        self.file, self.spare, self.farewells, self.frames_a_call = program.file, spare, [], 1
        if SHALLOW_C and program.caches_deeply:
            self.plain_cache = self.plain_cache or plain_cache_wrapper()
            functools._lru_cache_wrapper, self.frames_a_call = self.plain_cache, 2
        self.set_depth(DEFAULT_DEPTH)

    def end(self) -> None:
        real_set_depth(DEFAULT_DEPTH)
        self.farewells = []

    def set_depth(self, limit: int) -> None:
        real_set_depth(limit if not isinstance(limit, int) or limit < 1 else min(limit, MAX_DEPTH) * self.frames_a_call + self.spare)
        self.depth = limit

    def register(self, function: Callable, /, *arguments: object, **keywords: object) -> Callable:
        self.farewells.append(functools.partial(function, *arguments, **keywords))
        return function

    def unregister(self, function: Callable) -> None:
        self.farewells = [each for each in self.farewells if each.func != function]

    def say_farewells(self) -> None:
        while self.farewells:
            try:
                self.farewells.pop()()
            except (Exception, SystemExit, Exited):  # Python too goes on, and keeps its exit status
                pass

    def exit(self, status: int) -> None:
        self.farewells = []
        raise Exited(status)

    def start(self, thread: threading.Thread) -> None:
        """Solutions start a thread only to get a deeper stack, so it runs in place. A library's is real."""
        if HAS_THREADS and sys._getframe(2).f_code.co_filename != self.file:
            return real_start(thread)
        try:
            thread.run()
        except SystemExit as stop:  # it ends only the thread
            release(stop)
