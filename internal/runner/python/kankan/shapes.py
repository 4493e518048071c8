"""Writes values as docs/traces.md says, and tells cheaply whether one has changed since."""

from __future__ import annotations

from array import array
from collections import deque
from enum import Enum
from itertools import chain
from types import MemberDescriptorType, SimpleNamespace

from .pristine import __builtins__

MAX_NUMBERS = 4000
MAX_DEPTH = 6
NOTHING = "None"
# The types whose repr is already their text in a trace.
NUMBERS = frozenset((int, bool, float, type(None)))
TUPLES = frozenset((tuple,))
NO_PARTS: dict[int, Shape] = {}


class TooBig(Exception):
    """A value holds more than MAX_NUMBERS."""


class Probe:
    """Equals whatever it now reads, for a value that == cannot hold against a copy."""

    def __init__(self, read: Callable[[object], object], value: object) -> None:
        self.read, self.value = read, value

    def __eq__(self, copy: object) -> bool:
        return self.read(self.value) == copy


class Shape:
    """A value's text at one moment.

    lives holds every mutable container inside the value, and copies a shallow copy of each.
    So one == of two lists, all in C, says whether the text still stands.
    """

    __slots__ = ("value", "text", "numbers", "lives", "copies", "parts")

    def __init__(self, value: object, text: str = NOTHING, numbers: int = 1) -> None:
        self.value, self.text, self.numbers = value, text, numbers
        self.lives: list[object] = []
        self.copies: list[object] = []
        self.parts = NO_PARTS  # by id, to be used again where they have not changed

    def stands(self) -> bool:
        try:
            return self.lives == self.copies
        except Exception:  # from the __eq__ of something newly put in
            return False

    def watch(self, live: object, copy: object) -> None:
        self.lives.append(live)
        self.copies.append(copy)

    def probe(self, read: Callable[[object], object], value: object) -> None:
        self.watch(Probe(read, value), read(value))


def shape_of(value: object, old: Shape | None) -> Shape:
    """old is an earlier shape of the same variable."""
    try:
        return build(value, old, ())
    except TooBig:
        shape = Shape(value)
        if type(value) in (list, deque, set, dict):
            shape.probe(magnitude, value)
        return shape
    except Exception:
        return Shape(value)


def magnitude(value: Sized) -> int:
    return len(value).bit_length()


def build(value: object, old: Shape | None, outer: tuple[int, ...]) -> Shape:
    """outer holds the ids of the containers around value."""
    shape = Shape(value)
    if isinstance(value, Enum):
        shape.text = str(list(type(value)).index(value))
    elif isinstance(value, str):
        shape.text, shape.numbers = str.__repr__(value), len(value)
    elif isinstance(value, (int, float)):
        shape.text = (int if isinstance(value, int) else float).__repr__(value)
    elif len(outer) < MAX_DEPTH and id(value) not in outer:
        fill(shape, old.parts if old else NO_PARTS, (*outer, id(value)))
    if shape.numbers > MAX_NUMBERS:
        raise TooBig
    return shape


def fill(shape: Shape, known: dict[int, Shape], outer: tuple[int, ...]) -> None:
    value = shape.value
    if isinstance(value, (list, deque, tuple, set, frozenset, bytes, bytearray, array)):
        if len(value) > MAX_NUMBERS:
            raise TooBig
        items = list(value)
        watch_items(shape, items)
        text = write_items(shape, items, known, outer)
        shape.text = "{%s}" % text if isinstance(value, (set, frozenset)) else "[%s]" % text
    elif isinstance(value, dict):
        if len(value) > MAX_NUMBERS:
            raise TooBig
        shape.watch(value, dict(value))
        texts = write_parts(shape, chain.from_iterable(dict.items(value)), known, outer)
        shape.text = "{%s}" % ",".join(map("{}:{}".format, texts[::2], texts[1::2]))
    elif type(value).__module__ == "numpy":
        if value.size > MAX_NUMBERS:
            raise TooBig
        shape.probe(type(value).tobytes, value)
        plain = build(value.tolist(), None, outer[:-1])
        shape.text, shape.numbers = plain.text, plain.numbers
    elif type(value).__module__ == "queue":
        shape.text = write_parts(shape, [value.queue], known, outer[:-1])[0]
    elif is_record(value):
        write_record(shape, known, outer)


def watch_items(shape: Shape, items: list[object]) -> None:
    value = shape.value
    if type(value) is list:
        shape.watch(value, items)
    elif type(value) in (deque, set):
        shape.watch(value, value.copy())
    elif not isinstance(value, (tuple, frozenset, bytes)):
        shape.probe(list, value)


def write_items(shape: Shape, items: list[object], known: dict[int, Shape], outer: tuple[int, ...]) -> str:
    kinds = set(map(type, items))
    if kinds <= NUMBERS:
        shape.numbers = len(items) or 1
    elif kinds == TUPLES and NUMBERS.issuperset(map(type, chain.from_iterable(items))):
        shape.numbers = sum(map(len, items))
    else:
        return ",".join(write_parts(shape, items, known, outer))
    return repr(items)[1:-1].replace(" ", "")


def write_parts(shape: Shape, items: Iterable[object], known: dict[int, Shape], outer: tuple[int, ...]) -> list[str]:
    texts, numbers = [], 0
    parts = shape.parts = {}
    for item in items:
        if type(item) in NUMBERS:
            texts.append(repr(item))
            numbers += 1
            continue
        part = known.get(id(item))
        if part is None or not part.stands():
            part = build(item, part, outer)
        parts[id(item)] = part
        texts.append(part.text)
        shape.lives += part.lives
        shape.copies += part.copies
        numbers += part.numbers
        if numbers > MAX_NUMBERS:
            raise TooBig
    shape.numbers = numbers or 1
    return texts


def is_record(value: object) -> bool:
    """Says whether this is one of the program's own objects, or one of its classes."""
    if isinstance(value, type):
        return value.__module__ == "__main__" and not issubclass(value, Enum)
    return type(value).__module__ == "__main__" or type(value) is SimpleNamespace


def fields(value: object) -> dict[str, object]:
    if isinstance(value, type):
        return {name: field for name, field in vars(value).items() if is_static(name, field)}
    found = dict(attributes(value))
    for kind in type(value).__mro__:
        if "__slots__" not in vars(kind):
            continue
        for name, member in vars(kind).items():
            if isinstance(member, MemberDescriptorType):
                try:
                    found[name] = member.__get__(value)
                except AttributeError:
                    pass
    return found


def attributes(value: object) -> dict[str, object]:
    try:
        return object.__getattribute__(value, "__dict__")  # not the program's __getattr__
    except AttributeError:
        return {}


def is_static(name: str, field: object) -> bool:
    is_machinery = name.startswith(("__", "_abc_", "_field")) or hasattr(type(field), "__get__")
    return not is_machinery


def write_record(shape: Shape, known: dict[int, Shape], outer: tuple[int, ...]) -> None:
    value = shape.value
    if isinstance(value, type):
        shape.watch(vars(value), dict(vars(value)))
    elif hasattr(type(value), "__slots__"):
        shape.probe(fields, value)
    else:
        shape.watch(attributes(value), dict(attributes(value)))
    named = {name: field for name, field in fields(value).items() if name.isidentifier()}
    texts = write_parts(shape, named.values(), known, outer)
    if named or not isinstance(value, type):
        shape.text = "<%s>" % ",".join(map("{}:{}".format, named, texts))
