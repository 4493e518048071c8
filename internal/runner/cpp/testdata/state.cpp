// Every kind of state that a program may keep, in the ways that candidates write it. 한글 주석.
#pragma GCC optimize("O3")
#pragma GCC target("avx2")
#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define vi vector<int>
#define int long long
using namespace std;

const int N = 3;
enum Way { Up, Down };
enum class Kind : char { Wall, Fish };
struct Cell {
  int r, c;
  bool operator<(const Cell &o) const { return tie(r, c) < tie(o.r, o.c); }
};
struct Fish : Cell {
  vi eaten;
  unsigned alive : 1;
  static int made;
};
int Fish::made = 4;
typedef struct { char name[4]; Way way; } Tag;
struct { int x, y; } walkers[50];
struct Node { int value; Node *next; };
template <class T> struct Box { T items[2]; void set(T v) { items[1] = v; } };
class Game {
  int score = 0;
  deque<pair<int, int>> snake;
 public:
  Game() { score = 1; }
  Game(const Game &o) : score(o.score), snake(o.snake) { score += 0; }
  ~Game() { score = -1; }
  void grow(int r);
  static int twice(int v);
  friend int peek(const Game &g) { return g.score; }
};
void Game::grow(int r) { snake.push_back({r, r}); score += r; }
int Game::twice(int v) { return 2 * v; }
namespace rules { int turns = 7; }
constexpr int square(int v) { return v * v; }

int board[100][100], line[1000];
vi sized(N), pockets[2][2];
vector<vi> roomy(101, vi(101));
array<array<int, 2>, 2> small;
char letters[2][3];

void paint(int rows[][100], int *row) { rows[1][1] = 5; row[0] = 6; }
int depth(int left) {
  static int calls;
  calls++;
  if (left == 0) return 0;
  return 1 + depth(left - 1);
}

signed main() {
  int n;
  cin >> n;
  rep(i, n) line[i] = i + 1;
  paint(board, board[0]);
  int varying[n][n + 1];
  memset(varying, 0, sizeof varying);
  varying[1][2] = 9;
  vi copied(n), more(n, 4), sliced(more.begin(), more.end());
  queue<Cell> q;
  q.push({1, 2});
  stack<char> s;
  s.push('a');
  priority_queue<int, vi, greater<int>> heap;
  heap.push(3);
  list<double> reals{1.5, 2};
  set<Cell> cells{{2, 1}, {1, 9}};
  map<string, vi> named;
  named["k\"ey"].push_back(1);
  unordered_map<int, int> counts;
  int looked = counts[8];
  unordered_set<int> one{5};
  tuple<int, char, Cell> triple{1, 'b', {3, 4}};
  auto [first, second, third] = triple;
  bitset<3> bits;
  bits[1] = 1;
  vector<bool> flags(2);
  flags[0] = true;
  string text = "#.";
  Kind kind = Kind::Fish;
  Fish fish{{1, 2}, {7}, 1};
  Tag tag{"ab", Down};
  Box<short> box{};
  box.set(3);
  vector<Game> games(1);
  games[0].grow(2);
  games.resize(3);
  walkers[1].y = Game::twice(2);
  pockets[1][0].push_back(2);
  roomy[1][0] = 8;
  small[1][1] = square(2) / n;
  letters[0][1] = 'x';
  int **heaped = new int *[n];
  rep(i, n) heaped[i] = new int[n]();
  heaped[1][0] = 3;
  Node *ring = new Node{1, nullptr};
  ring->next = ring;
  int total = 0;
  function<void(int)> add = [&](int k) {
    if (k == 0) return;
    total += k;
    add(k - 1);
  };
  add(2);
  sort(more.begin(), more.end(), [](auto a, auto b) -> bool { return a > b; });
  for (auto &[key, values] : named) values.push_back(2);
  switch (n) {
  case 1: int skipped; skipped = 1; break;
  case 2: total++; [[fallthrough]];
  default: total++;
  }
  do {
    if (total++ < 6) continue;
    else if (auto it = one.find(5); it != one.end()) goto out;
  } while (true);
  for (auto &row : varying) row[0] = 1; // no template takes this row, so the line is spared
  int jumped;
out:
  try {
    vi gone{1};
    gone.at(4) = 1;
  } catch (const out_of_range &) { total += 10; }
  assert(total > 0);
  fill(&board[2][0], &board[100][0], 0);
  fill(board[2], board[100], 0);
  sort(&line[0], &line[1000], greater<int>());
  delete ring;
  cout << total << ' ' << depth(2) << ' ' << __gcd(n, 6LL) << ' ' << (text[2] == 0) << ' ' << peek(games[0]) << " 끝\n";
}
