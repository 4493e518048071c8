# Wrong in no listed way: after 4n rounds the ball stays on the fourth side.
n, m, k = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]


def beside(cell):
    r, c = cell
    return [(a, b) for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if 0 <= a < n and 0 <= b < n and grid[a][b]]


teams = []
for head in [(r, c) for r in range(n) for c in range(n) if grid[r][c] == 1]:
    body = [head, next(x for x in beside(head) if grid[x[0]][x[1]] == 2)]
    while grid[body[-1][0]][body[-1][1]] != 3:
        body.append(next(x for x in beside(body[-1]) if x != body[-2]))
    teams.append(body)

score = 0
for turn in range(k):
    for body in teams:
        body.insert(0, next(x for x in beside(body[0]) if x != body[1]))
        body.pop()
    side, i = min(turn // n, 3), turn % n
    lane = [[(i, x), (n - 1 - x, i), (n - 1 - i, n - 1 - x), (x, n - 1 - i)][side] for x in range(n)]
    for cell, body in ((cell, body) for cell in lane for body in teams if cell in body):
        score += (body.index(cell) + 1) ** 2
        body.reverse()
        break
print(score)
