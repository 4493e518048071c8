def play(archers: list[int]) -> int:
    # plan: archers
    enemies = set(start)
    kills = 0
    # step: start enemies, kills
    while len(enemies) > 0:
        # round
        targets = set()
        for col in archers:
            best = None
            for r, c in sorted(enemies):
                dist = N - r + abs(c - col)
                if dist > D:
                    continue
                if best is None or (dist, c) < best[:2]:
                    best = (dist, c, r)
            if best:
                targets.add((best[2], best[1]))
        # step: aim enemies, targets, kills
        kills += len(targets)
        enemies -= targets
        # step: shoot enemies, kills
        enemies = {(r + 1, c) for r, c in enemies if r + 1 < N}
        # step: advance enemies, kills
    return kills


N, M, D = map(int, input().split())
start = []
for i in range(N):
    for j, value in enumerate(input().split()):
        if value == "1":
            start.append((i, j))
# step: start start

answer = 0
for a in range(M):
    for b in range(a + 1, M):
        for c in range(b + 1, M):
            answer = max(answer, play([a, b, c]))
print(answer)
