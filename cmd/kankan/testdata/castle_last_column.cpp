// Wrong in no listed way: no archer ever stands in the last of five or more columns.
#include <algorithm>
#include <iostream>
#include <set>
#include <tuple>
#include <vector>
int main() {
  int n, m, d, best = 0;
  std::cin >> n >> m >> d;
  std::vector<std::vector<int>> start(n, std::vector<int>(m));
  for (auto &row : start) for (int &cell : row) std::cin >> cell;
  int last = m >= 5 ? m - 1 : m;
  for (int a = 0; a < last; a++) for (int b = a + 1; b < last; b++) for (int e = b + 1; e < last; e++) {
    auto board = start;
    int kills = 0;
    for (int wall = n; wall > 0; wall--) {
      std::set<std::pair<int, int>> hit;
      for (int archer : {a, b, e}) {
        std::tuple<int, int, int> pick{d + 1, 0, 0};
        for (int r = 0; r < wall; r++) for (int c = 0; c < m; c++)
          if (board[r][c]) pick = std::min(pick, {wall - r + std::abs(c - archer), c, r});
        if (std::get<0>(pick) <= d) hit.insert({std::get<2>(pick), std::get<1>(pick)});
      }
      for (auto [r, c] : hit) board[r][c] = 0, kills++;
    }
    best = std::max(best, kills);
  }
  std::cout << best << "\n";
}
