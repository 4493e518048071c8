import sys
from collections import deque

Cell = tuple[int, int]
read = sys.stdin.readline
n, m, k = map(int, read().split())
ground = [list(map(int, read().split())) for _ in range(n)]


def on_track(r: int, c: int) -> list[Cell]:
    cells = []
    for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= nr < n and 0 <= nc < n and ground[nr][nc] > 0:
            cells.append((nr, nc))
    return cells


def follow(head: Cell) -> deque[Cell]:
    body = deque([head])
    while True:
        for r, c in on_track(*body[-1]):
            if (r, c) in body:
                continue
            if ground[r][c] == 2 or (ground[r][c] == 3 and len(body) > 1):
                body.append((r, c))
                break
        r, c = body[-1]
        if ground[r][c] == 3:
            return body


def lane(turn: int) -> list[Cell]:
    side, i = divmod(turn % (4 * n), n)
    if side == 0:
        return [(i, j) for j in range(n)]
    if side == 1:
        return [(n - 1 - j, i) for j in range(n)]
    if side == 2:
        return [(n - 1 - i, n - 1 - j) for j in range(n)]
    return [(j, n - 1 - i) for j in range(n)]


teams = [follow((r, c)) for r in range(n) for c in range(n) if ground[r][c] == 1]
total = 0
# step: start teams, total
for turn in range(k):
    # round
    for team in teams:
        for cell in on_track(*team[0]):
            if cell != team[1]:
                team.pop()
                team.appendleft(cell)
                break
    # step: march teams, total
    owner = {cell: team for team in teams for cell in team}
    for cell in lane(turn):
        if cell not in owner:
            continue
        rank = owner[cell].index(cell) + 1
        total += rank * rank
        owner[cell].reverse()
        break
    # step: throw+score teams, total
print(total)
