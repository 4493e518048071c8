# Wrong in a listed way: each archer removes its target at once. It prints its boards.
from itertools import combinations

n, m, d = map(int, input().split())
start = [list(map(int, input().split())) for _ in range(n)]
best = 0
for archers in combinations(range(m), 3):
    board, kills = [row[:] for row in start], 0
    for turn in range(n):
        for a in archers:
            near = [(n - r + abs(c - a), c, r) for r in range(n) for c in range(m) if board[r][c]]
            if near and min(near)[0] <= d:
                _, c, r = min(near)
                board[r][c] = 0
                kills += 1
        board = [[0] * m] + board[:-1]
        print("turn", turn + 1, *board, sep="\n")
    best = max(best, kills)
print(best)
