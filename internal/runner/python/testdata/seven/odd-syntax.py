"""A docstring."""
from __future__ import annotations
total: int
def moves(n, /, *rest, step=1, **more):
    "Another."
    got = yield n
    yield from (i for i in range(got))
def outer():
    count = 0
    class Inner:
        __hidden = 1
        def bump(self):
            nonlocal count
            __step = self.__hidden
            count += __step
    Inner().bump()
    return count, sorted(locals())
def nothing(): "Only this."
async def never(): await never()
walk = moves(1); next(walk); walk.send(3); walk.close()
assert __doc__ == "A docstring." and moves.__doc__ == "Another." and outer() == (1, ["Inner", "count"])
for 행, (a, *b) in enumerate([(1, 2)]):
    try:
        continue
    finally:
        del a
else:
    nothing()
if any((last := n) > 5 for n in range(9)) or (unset := 1):
    exec("total = last + 1")
print(total)
