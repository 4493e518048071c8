#include <bits/stdc++.h>
using namespace std;

enum { FLOOR, EAST, WEST, SOUTH, NORTH, TOP };
using Node = tuple<int, int, int>;

struct Anomaly {
    int r, c, d, v;
};

const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
int n, m, f;
int face[6][21][21];
bool closed[21][21], visited[6][21][21];
map<Node, vector<Node>> seams;
vector<Anomaly> anomalies;

bool within(int z, int r, int c) {
    int side = z == FLOOR ? n : m;
    return r >= 0 && r < side && c >= 0 && c < side;
}

void join(Node a, Node b) {
    seams[a].push_back(b);
    seams[b].push_back(a);
}

void sew(int top, int left) {
    int last = m - 1;
    for (int i = 0; i < m; i++) {
        join({EAST, 0, i}, {TOP, last - i, last});
        join({NORTH, 0, i}, {TOP, 0, last - i});
        join({WEST, 0, i}, {TOP, i, 0});
        join({SOUTH, 0, i}, {TOP, last, i});
        join({EAST, last, i}, {FLOOR, top + last - i, left + m});
        join({NORTH, last, i}, {FLOOR, top - 1, left + last - i});
        join({WEST, last, i}, {FLOOR, top + i, left - 1});
        join({SOUTH, last, i}, {FLOOR, top + m, left + i});
        join({EAST, i, last}, {NORTH, i, 0});
        join({NORTH, i, last}, {WEST, i, 0});
        join({WEST, i, last}, {SOUTH, i, 0});
        join({SOUTH, i, last}, {EAST, i, 0});
    }
}

void spread(int turn) {
    for (auto &a : anomalies) {
        if (turn % a.v != 0) continue;
        int r = a.r + dr[a.d], c = a.c + dc[a.d];
        if (!within(FLOOR, r, c) || face[FLOOR][r][c] > 0) continue;
        a.r = r;
        a.c = c;
        closed[r][c] = true;
    }
}

int escape(Node from) {
    vector<Node> layer = {from};
    visited[TOP][get<1>(from)][get<2>(from)] = true;
    int turn = 0;
    // step: start part(face[FLOOR], 0, n - 1, 0, n - 1), closed, anomalies, layer
    while (layer.size() > 0) {
        // round
        turn += 1;
        spread(turn);
        // step: spread closed, anomalies, turn
        vector<Node> reached;
        bool out = false;
        for (Node node : layer) {
            vector<Node> around = seams[node];
            for (int d = 0; d < 4; d++) around.push_back({get<0>(node), get<1>(node) + dr[d], get<2>(node) + dc[d]});
            for (auto [z, r, c] : around) {
                if (!within(z, r, c) || visited[z][r][c]) continue;
                if (face[z][r][c] == 1 || face[z][r][c] == 3) continue;
                if (z == FLOOR && closed[r][c]) continue;
                visited[z][r][c] = true;
                reached.push_back({z, r, c});
                if (face[z][r][c] == 4) out = true;
            }
        }
        layer = reached;
        // step: move bag(layer)
        if (out) return turn;
    }
    return -1;
}

int main() {
    cin >> n >> m >> f;
    int top = -1, left = -1;
    Node machine;
    for (int z = FLOOR; z <= TOP; z++) {
        int side = z == FLOOR ? n : m;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                cin >> face[z][r][c];
                if (face[z][r][c] == 3 && top < 0) top = r, left = c;
                if (face[z][r][c] == 2) machine = {z, r, c};
            }
        }
    }
    anomalies.resize(f);
    for (auto &a : anomalies) {
        cin >> a.r >> a.c >> a.d >> a.v;
        closed[a.r][a.c] = true;
    }
    sew(top, left);
    cout << escape(machine) << "\n";
}
