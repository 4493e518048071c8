#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
#include <assert.h>
#define SIDE (20 + 1)
enum { few = 2 };
typedef long long ll;
typedef struct Fish { int r, c; char path[3]; struct Fish *next; unsigned alive : 1; } Fish;
typedef int Row[few];
struct Queue { Fish items[2]; ll size; } queue;
int board[SIDE][SIDE], new = 3;
Row rows[2];
bool seen[4];
double rate = 0.5;
FILE *unused;

visit(int rows[][SIDE], int class) {
  static int calls;
  calls++;
  rows[1][class] = 5;
}
void clear(int n, int grid[n][n]) { memset(grid, 0, sizeof(int) * n * n); grid[0][0] = 0; }

int main(void) {
  int n;
  scanf("%d", &n);
  int varying[n][n];
  clear(n, varying);
  varying[1][0] = 4 / n;
  visit(board, 1);
  int **heaped = malloc(n * sizeof *heaped);
  for (int i = 0; i < n; i++) heaped[i] = calloc(n, sizeof(int));
  heaped[1][1] = 7;
  Fish fish = {1, 2, "a"}, *last = &fish;
  queue.items[queue.size++] = *last;
  rows[1][0] = 6;
  seen[1] = true;
  assert(n > 0);
  for (int *at = board[0]; at < board[SIDE]; at++) new += *at;
  int outside = board[2][n - 3];
  printf("%d %d\n", new, outside);
  return 0;
}
