import functools, sys, threading
sys.setrecursionlimit(10**6)

def deep(n):
    return n and deep(n - 1) + 1

@functools.lru_cache(None)
def cached(n):
    return n and cached(n - 1) + 1

def main():
    assert deep(50000) == 50000 and cached(10000) == 10000
    print(sum(map(int, input().split())))
    sys.exit(3)

threading.stack_size(1 << 26)
thread = threading.Thread(target=main)
thread.start()
thread.join()
