"""Puts the interpreter back as it was before a program ran."""

from __future__ import annotations

import gc
import sys
from itertools import compress
from operator import ne
from types import FunctionType, ModuleType

from .pristine import __builtins__

HEAP_TYPE = 1 << 9
IMMUTABLE_TYPE = 1 << 8
# From a module to its classes and objects, and on to their containers.
REACH = 2
SETTINGS = [
    (getattr(owner, setter), getattr(owner, getter))
    for owner, setter, getter in (
        (sys, "settrace", "gettrace"),
        (sys, "setprofile", "getprofile"),
        (sys, "setswitchinterval", "getswitchinterval"),
        (sys, "set_int_max_str_digits", "get_int_max_str_digits"),
    )
    if hasattr(owner, setter)
]


class Snapshot:
    """Holds a shallow copy of each namespace and container that a program can reach through a module."""

    def __init__(self, names: Iterable[str]) -> None:
        self.owners: list[object] = []
        self.lives: list[object] = []
        self.copies: list[object] = []
        self.seen: set[int] = set()
        self.modules = set(sys.modules)
        self.settings = [(setter, getter()) for setter, getter in SETTINGS]
        self.thresholds = gc.get_threshold() if hasattr(gc, "get_threshold") else None
        self.add_modules(names)
        if hasattr(gc, "freeze"):  # so the collection after each run sees only what that run made
            gc.collect()
            gc.freeze()

    def add_modules(self, names: Iterable[str]) -> None:
        for name in names:
            if isinstance(sys.modules.get(name), ModuleType):
                self.add_namespace(sys.modules[name], REACH)

    def add(self, value: object, reach: int) -> None:
        kind = type(value)
        if id(value) in self.seen:
            return
        if kind in (dict, list, set):
            self.keep(value, value)
        elif issubclass(kind, type):
            if value.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE:
                self.add_namespace(value, reach)
        elif kind.__flags__ & HEAP_TYPE and not issubclass(kind, (ModuleType, FunctionType, int)):
            if type(getattr(value, "__dict__", None)) is dict:
                self.add_namespace(value, reach)

    def add_namespace(self, owner: object, reach: int) -> None:
        namespace = vars(owner)
        self.keep(owner, namespace)
        if reach:
            for name, value in list(namespace.items()):
                if not str(name).startswith("__"):
                    self.add(value, reach - 1)

    def keep(self, owner: object, live: object) -> None:
        self.seen.add(id(owner))
        self.owners.append(owner)
        self.lives.append(live)
        self.copies.append(live.copy())

    def restore(self) -> None:
        for setter, value in self.settings:
            setter(value)
        try:
            changed = list(compress(range(len(self.lives)), map(ne, self.lives, self.copies)))
        except Exception:  # from the __eq__ of something that the program left there
            changed = range(len(self.lives))
        for index in changed:
            put_back(self.owners[index], self.lives[index], self.copies[index])
        gc.enable()
        if self.thresholds:
            gc.set_threshold(*self.thresholds)
        # These two keep their state in C.
        if "random" in sys.modules:
            sys.modules["random"].seed()
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())


def put_back(owner: object, live: object, copy: object) -> None:
    if isinstance(live, list):
        live[:] = copy
    elif isinstance(live, set):
        live.clear()
        live.update(copy)
    elif isinstance(live, dict):
        for name in live.keys() - copy.keys():
            del live[name]
        live.update(copy)
    else:
        for name in live.keys() - copy.keys():
            type.__delattr__(owner, name)
        for name, value in copy.items():
            if name not in live or live[name] is not value:
                type.__setattr__(owner, name, value)
