#include <cstdio>
#include <cstring>

int A[55][55], add[55][55];
int dr[4] = {1, -1, 0, 0}, dc[4] = {0, 0, 1, -1};

int main() {
    int R, C, T, low = 0;
    scanf("%d %d %d", &R, &C, &T);
    for (int i = 1; i <= R; i++) {
        for (int j = 1; j <= C; j++) {
            scanf("%d", &A[i][j]);
            if (A[i][j] < 0) low = i;
        }
    }
    int up = low - 1;
    // step: start part(A, 1, R, 1, C)
    while (T--) {
        // round
        memset(add, 0, sizeof(add));
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                if (A[i][j] < 5) continue;
                for (int d = 0; d < 4; d++) {
                    int r = i + dr[d], c = j + dc[d];
                    if (r < 1 || r > R || c < 1 || c > C || A[r][c] == -1) continue;
                    add[r][c] += A[i][j] / 5;
                    add[i][j] -= A[i][j] / 5;
                }
            }
        }
        for (int i = 1; i <= R; i++)
            for (int j = 1; j <= C; j++) A[i][j] += add[i][j];
        // step: spread part(A, 1, R, 1, C)

        for (int i = up - 1; i > 1; i--) A[i][1] = A[i - 1][1];
        for (int j = 1; j < C; j++) A[1][j] = A[1][j + 1];
        for (int i = 1; i < up; i++) A[i][C] = A[i + 1][C];
        for (int j = C; j > 2; j--) A[up][j] = A[up][j - 1];
        A[up][2] = 0;
        for (int i = low + 1; i < R; i++) A[i][1] = A[i + 1][1];
        for (int j = 1; j < C; j++) A[R][j] = A[R][j + 1];
        for (int i = R; i > low; i--) A[i][C] = A[i - 1][C];
        for (int j = C; j > 2; j--) A[low][j] = A[low][j - 1];
        A[low][2] = 0;
        // step: wind part(A, 1, R, 1, C)
    }
    int sum = 0;
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++)
            if (A[i][j] > 0) sum += A[i][j];
    printf("%d\n", sum);
    return 0;
}
