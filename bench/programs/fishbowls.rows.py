# A pile is its levels from the top down. They line up on the left.
Pile = list[list[int]]


def roll(row: list[int]) -> Pile:
    pile = [[row[0]], row[1:]]
    # step: roll pile
    while True:
        width = len(pile[0])
        rest = pile[-1][width:]
        if len(pile) > len(rest):
            break
        turned = []
        for c in range(width):
            turned.append([pile[len(pile) - 1 - r][c] for r in range(len(pile))])
        pile = turned + [rest]
        # step: roll pile
    return pile


def share(pile: Pile) -> Pile:
    after = [level[:] for level in pile]
    for r in range(len(pile)):
        for c in range(len(pile[r])):
            for nr, nc in ((r + 1, c), (r, c + 1)):
                if nr >= len(pile) or nc >= len(pile[nr]):
                    continue
                moved = abs(pile[r][c] - pile[nr][nc]) // 5
                if pile[r][c] < pile[nr][nc]:
                    moved = -moved
                after[r][c] -= moved
                after[nr][nc] += moved
    return after


def flatten(pile: Pile) -> list[int]:
    row = []
    for c in range(len(pile[-1])):
        for r in range(len(pile) - 1, -1, -1):
            if c >= len(pile[r]):
                break
            row.append(pile[r][c])
    return row


def fold(pile: Pile) -> Pile:
    half = len(pile[0]) // 2
    return [level[:half][::-1] for level in pile[::-1]] + [level[half:] for level in pile]


n, k = map(int, input().split())
fish = list(map(int, input().split()))
count = 0
# step: start fish, count
while max(fish) - min(fish) > k:
    # round
    fewest = min(fish)
    for i in range(n):
        if fish[i] == fewest:
            fish[i] += 1
    # step: feed fish
    bowls = roll(fish)
    # step: roll bowls
    bowls = share(bowls)
    # step: share bowls
    fish = flatten(bowls)
    # step: flatten fish
    bowls = fold(fold([fish]))
    # step: fold bowls
    bowls = share(bowls)
    # step: share bowls
    fish = flatten(bowls)
    count += 1
    # step: flatten fish, count
print(count)
