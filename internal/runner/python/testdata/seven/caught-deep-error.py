import sys
sys.setrecursionlimit(10**5)

def search(n):
    if n == 0:
        raise StopIteration
    search(n - 1)

try:
    search(9000)
except StopIteration:
    print(7)
