import builtins, collections, decimal, gc, heapq, math, os, random, string, sys

assert "seen" not in globals() and __name__ == "__main__"
assert sys.getrecursionlimit() == 1000 and gc.isenabled() and sys.gettrace() is None
assert not any(hasattr(owner, "seen") for owner in (builtins, sys, heapq, collections.Counter))
assert math.pi > 3.1 and string.digits[0] == "0" and collections.Counter("aab").most_common(1) == [("a", 2)]
assert "nowhere" not in sys.path and "made_up" not in sys.modules and "KANKAN_SEEN" not in os.environ
assert decimal.getcontext().prec == 28 and random.random() != random.Random(1).random()
late = __import__("colorsys")
assert not hasattr(late, "seen")
print(sum(map(int, input().split())))

seen = builtins.seen = sys.seen = heapq.seen = collections.Counter.seen = late.seen = True
math.pi, string.digits, collections.Counter.most_common = 3, "x", None
sys.path.append("nowhere")
sys.modules["made_up"] = sys
os.environ["KANKAN_SEEN"] = "1"
decimal.getcontext().prec = 3
random.seed(1)
gc.disable()
sys.setrecursionlimit(5000)
builtins.print = builtins.input = builtins.len = builtins.isinstance = builtins.repr = os.write = None
board = [[1], [2]]
del builtins.sum, sys.stdin
