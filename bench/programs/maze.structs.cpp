#include <bits/stdc++.h>
using namespace std;

struct Pos {
    int x, y;
};

int N, M, K, walked;
int wall[12][12];
vector<Pos> people;
Pos door;
int sx, sy, len;

void walk() {
    vector<Pos> left;
    for (Pos p : people) {
        int gx = (door.x > p.x) - (door.x < p.x);
        int gy = (door.y > p.y) - (door.y < p.y);
        if (gx != 0 && wall[p.x + gx][p.y] == 0) {
            p.x += gx;
            walked += 1;
        } else if (gy != 0 && wall[p.x][p.y + gy] == 0) {
            p.y += gy;
            walked += 1;
        }
        if (p.x == door.x && p.y == door.y) continue;
        left.push_back(p);
    }
    people = left;
}

bool inside(Pos p) { return sx <= p.x && p.x < sx + len && sy <= p.y && p.y < sy + len; }

void findSquare() {
    for (len = 2; len <= N; len++)
        for (sx = 1; sx + len - 1 <= N; sx++)
            for (sy = 1; sy + len - 1 <= N; sy++) {
                if (!inside(door)) continue;
                for (Pos p : people)
                    if (inside(p)) return;
            }
}

Pos turned(Pos p) { return {sx + (p.y - sy), sy + len - 1 - (p.x - sx)}; }

void rotateSquare() {
    int old[12][12];
    memcpy(old, wall, sizeof wall);
    for (int i = sx; i < sx + len; i++) {
        for (int j = sy; j < sy + len; j++) {
            Pos to = turned({i, j});
            wall[to.x][to.y] = max(old[i][j] - 1, 0);
        }
    }
    for (Pos &p : people)
        if (inside(p)) p = turned(p);
    door = turned(door);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N >> M >> K;
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= N; j++) cin >> wall[i][j];
    people.resize(M);
    for (Pos &p : people) cin >> p.x >> p.y;
    cin >> door.x >> door.y;
    // step: start part(wall, 1, N, 1, N), bag(people), door
    for (int t = 1; t <= K; t++) {
        // round
        walk();
        // step: walk+escape part(wall, 1, N, 1, N), bag(people), door, walked
        if (people.empty()) break;
        findSquare();
        // step: frame sx, sy, len
        rotateSquare();
        // step: rotate+wear part(wall, 1, N, 1, N), bag(people), door, walked
    }
    cout << walked << "\n" << door.x << " " << door.y << "\n";
}
