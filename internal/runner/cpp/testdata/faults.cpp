// The input names the fault. Each line that a test expects ends with that name.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int before[4][4], board[4][4], after[4][4];
volatile int zero, sink;
int *volatile nowhere;

void poke() {
  *nowhere = 1; // null
}
int endless(int n) { sink = n; return endless(n + 1) + sink; } // recursion
int deep(int n) {
  volatile int room[8] = {1};
  return n ? deep(n - 1) + room[0] : 0;
}
int owes(int n) {
  if (n) return 1;
} // return

int main() {
  char word[20];
  if (scanf("%19s", word) != 1) return 3; // code
  string fault = word;
  vector<int> v(3);
  v.reserve(9);
  auto held = make_unique<int>(3);
  if (fault == "row") sink = board[zero - 1][0]; // row
  if (fault == "column") sink = board[1][zero + 4]; // column
  if (fault == "vector") v[zero + 3] = 1; // vector
  if (fault == "array") sink = array<array<int, 2>, 2>{}[0][zero + 2]; // array
  if (fault == "varying") {
    int grid[zero + 2][zero + 3];
    grid[0][zero + 3] = 1; // varying
  }
  if (fault == "empty") {
    queue<int> q;
    sink = q.front(); // empty
  }
  if (fault == "null") poke(); // null
  if (fault == "recursion") endless(0);
  if (fault == "division") sink = 7 % zero; // division
  if (fault == "exception") v.at(5) = 1; // exception
  if (fault == "return") sink = owes(zero);
  while (fault == "loop") { // loop
    for (int i = 0; i < 1000; i++) sink = deep(2);
  }
  while (fault == "flood") printf("%01000d", 0);
  if (fault == "deep") {
    volatile int large[5000000];
    large[zero] = deep(1000000);
  }
  if (fault == "dangling") {
    vector<vector<int>> rows(100000, {1});
    vector<int> &last = rows.back();
    vector<vector<int>>().swap(rows);
    sink = 1;
  }
  if (fault == "long")
    for (int i = 0; i < 1000000; i++) sink = i;
  if (fault == "exit") {
    puts("ok");
    exit(0);
  }
  puts("ok");
}
