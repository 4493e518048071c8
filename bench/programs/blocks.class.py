Cell = tuple[int, int]
EMPTY = -9


class Game:
    def __init__(self) -> None:
        self.n = int(input().split()[0])
        self.grid = [[int(v) for v in input().split()] for _ in range(self.n)]
        self.score = 0

    def group_at(self, row: int, col: int) -> list[Cell]:
        colour = self.grid[row][col]
        group = [(row, col)]
        stack = [(row, col)]
        while stack:
            r, c = stack.pop()
            for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
                if nr < 0 or nc < 0 or nr >= self.n or nc >= self.n:
                    continue
                if (nr, nc) in group or self.grid[nr][nc] not in (0, colour):
                    continue
                group.append((nr, nc))
                stack.append((nr, nc))
        return group

    def best_group(self) -> list[Cell]:
        best: list[Cell] = []
        best_key = (0, 0)
        used = set()
        for r in range(self.n):
            for c in range(self.n):
                if self.grid[r][c] <= 0 or (r, c) in used:
                    continue
                group = self.group_at(r, c)
                used.update(group)
                rainbows = 0
                for y, x in group:
                    if self.grid[y][x] == 0:
                        rainbows += 1
                if len(group) >= 2 and (len(group), rainbows) >= best_key:
                    best, best_key = group, (len(group), rainbows)
        return best

    def gravity(self) -> None:
        for c in range(self.n):
            for r in range(self.n - 2, -1, -1):
                if self.grid[r][c] < 0:
                    continue
                y = r
                while y + 1 < self.n and self.grid[y + 1][c] == EMPTY:
                    y += 1
                self.grid[r][c], self.grid[y][c] = self.grid[y][c], self.grid[r][c]

    def run(self) -> int:
        # step: start self.grid, self.score
        while True:
            # round
            group = self.best_group()
            # step: choose self.grid, self.score, bag(group)
            if not group:
                break
            for r, c in group:
                self.grid[r][c] = EMPTY
            self.score += len(group) ** 2
            # step: clear self.grid, self.score
            self.gravity()
            # step: fall self.grid, self.score
            self.grid = [list(row) for row in zip(*self.grid)][::-1]
            # step: turn self.grid, self.score
            self.gravity()
            # step: settle self.grid, self.score
        return self.score


if __name__ == "__main__":
    print(Game().run())
