#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State {
    int ry, rx, by, bx, tilts;
};

const int dy[] = {-1, 0, 1, 0};
const int dx[] = {0, 1, 0, -1};
string tray[10];
bool seen[10][10][10][10];

int roll(int &y, int &x, int d) {
    int steps = 0;
    while (tray[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        steps += 1;
        if (tray[y][x] == 'O') break;
    }
    return steps;
}

int bfs(State first) {
    queue<State> q;
    q.push(first);
    seen[first.ry][first.rx][first.by][first.bx] = true;
    while (!q.empty()) {
        State now = q.front();
        q.pop();
        if (now.tilts >= 10) break;
        for (int d = 0; d < 4; d++) {
            // round: now.tilts + 1
            // from: d, now
            State s = now;
            s.tilts = now.tilts + 1;
            int red = roll(s.ry, s.rx, d);
            int blue = roll(s.by, s.bx, d);
            if (s.ry == s.by && s.rx == s.bx && tray[s.ry][s.rx] != 'O') {
                if (red > blue) {
                    s.ry -= dy[d];
                    s.rx -= dx[d];
                } else {
                    s.by -= dy[d];
                    s.bx -= dx[d];
                }
            }
            // step: tilt s
            if (tray[s.by][s.bx] == 'O') continue;
            if (tray[s.ry][s.rx] == 'O') return s.tilts;
            if (seen[s.ry][s.rx][s.by][s.bx]) continue;
            seen[s.ry][s.rx][s.by][s.bx] = true;
            q.push(s);
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    State first = {};
    for (int y = 0; y < n; y++) {
        cin >> tray[y];
        for (int x = 0; x < m; x++) {
            if (tray[y][x] == 'R') first.ry = y, first.rx = x;
            if (tray[y][x] == 'B') first.by = y, first.bx = x;
        }
    }
    // step: start first
    cout << bfs(first) << endl;
    return 0;
}
