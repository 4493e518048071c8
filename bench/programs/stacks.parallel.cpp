#include <stdio.h>

int n, k;
int colour[14][14], height[14][14];
int row[11], col[11], dir[11], level[11];
const int dr[5] = {0, 0, 0, -1, 1};
const int dc[5] = {0, 1, -1, 0, 0};

// Returns the height of the stack that the piece lands on.
int go(int p) {
    int r = row[p], c = col[p];
    if (colour[r + dr[dir[p]]][c + dc[dir[p]]] == 2) {
        dir[p] = dir[p] % 2 ? dir[p] + 1 : dir[p] - 1;
    }
    int nr = r + dr[dir[p]], nc = c + dc[dir[p]];
    if (colour[nr][nc] == 2) return 0;
    int base = level[p], load = height[r][c] - base;
    for (int i = 1; i <= k; i++) {
        if (row[i] != r || col[i] != c || level[i] < base) continue;
        int place = level[i] - base;
        if (colour[nr][nc] == 1) place = load - 1 - place;
        row[i] = nr;
        col[i] = nc;
        level[i] = height[nr][nc] + place;
    }
    height[r][c] -= load;
    height[nr][nc] += load;
    return height[nr][nc];
}

int main() {
    scanf("%d%d", &n, &k);
    for (int i = 0; i <= n + 1; i++)
        for (int j = 0; j <= n + 1; j++) colour[i][j] = 2;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &colour[i][j]);
    for (int i = 1; i <= k; i++) {
        scanf("%d%d%d", &row[i], &col[i], &dir[i]);
        height[row[i]][col[i]] = 1;
    }
    // step: start part(colour, 1, n, 1, n), row, col, dir, level, part(height, 1, n, 1, n)
    int answer = -1;
    for (int turn = 1; turn <= 1000 && answer < 0; turn++) {
        // round
        for (int p = 1; p <= k; p++) {
            int landed = go(p);
            // step: move p, row, col, dir, level, part(height, 1, n, 1, n)
            if (landed >= 4) {
                answer = turn;
                break;
            }
        }
    }
    printf("%d\n", answer);
}
