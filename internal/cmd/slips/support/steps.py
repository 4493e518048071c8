# Goes before a marked program. Each line is written at once, since the program may crash.
import os as _os
from collections import deque as _deque
from collections.abc import Iterable as _Iterable

_steps = open(STEPS_PATH, "wb", buffering=0)


def _show(value: object) -> str:
    if isinstance(value, dict):
        return _show(steps_bag(value.items()))
    if isinstance(value, (set, frozenset)):
        return _show(steps_bag(value))
    if isinstance(value, (list, tuple, _deque)):
        return "[" + " ".join(map(_show, value)) + "]"
    if hasattr(value, "__dict__"):
        return _show(list(vars(value).values()))
    return str(value)


def steps_bag(items: _Iterable[object]) -> list[str]:
    return sorted(map(_show, items))


def steps_part(grid: list[list[object]], top: int, bottom: int, left: int, right: int) -> list[list[object]]:
    return [row[left : right + 1] for row in grid[top : bottom + 1]]


def steps_put(*values: object) -> None:
    _steps.write(("\t".join(map(_show, values)) + "\n").encode())
    if _steps.tell() > STEPS_LIMIT:
        _os._exit(1)
