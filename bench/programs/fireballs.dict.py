import sys
from collections import defaultdict

DIRS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def main() -> None:
    data = iter(map(int, sys.stdin.read().split()))
    size, count, rounds = next(data), next(data), next(data)
    cells = {}
    for _ in range(count):
        r, c = next(data) - 1, next(data) - 1
        cells[r, c] = [(next(data), next(data), next(data))]
    # step: start cells
    while rounds > 0:
        # round
        rounds -= 1
        landed = defaultdict(list)
        for (r, c), balls in cells.items():
            for mass, speed, d in balls:
                nr = (r + DIRS[d][0] * speed) % size
                nc = (c + DIRS[d][1] * speed) % size
                landed[nr, nc].append((mass, speed, d))
        # step: move {at: bag(here) for at, here in landed.items()}
        cells = {}
        for at, balls in landed.items():
            if len(balls) < 2:
                cells[at] = balls
                continue
            masses = speeds = odd = 0
            for mass, speed, d in balls:
                masses += mass
                speeds += speed
                odd += d % 2
            if masses < 5:
                continue
            first = 1 if 0 < odd < len(balls) else 0
            cells[at] = [(masses // 5, speeds // len(balls), d) for d in range(first, 8, 2)]
        # step: merge+split {at: bag(here) for at, here in cells.items()}
    print(sum(ball[0] for balls in cells.values() for ball in balls))


main()
