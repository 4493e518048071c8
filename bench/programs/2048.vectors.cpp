#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

typedef vector<vector<int>> Board;
int n, best;

// The k-th cell of line i, counted from the wall that the tiles move to.
int &cell(Board &b, int dir, int i, int k) {
    if (dir == 0) return b[k][i];
    if (dir == 1) return b[n - 1 - k][i];
    if (dir == 2) return b[i][k];
    return b[i][n - 1 - k];
}

void slide(Board &b, int dir) {
    for (int i = 0; i < n; i++) {
        vector<int> tiles;
        for (int k = 0; k < n; k++) {
            if (cell(b, dir, i, k) == 0) continue;
            tiles.push_back(cell(b, dir, i, k));
            cell(b, dir, i, k) = 0;
        }
        int count = tiles.size(), put = 0;
        for (int k = 0; k < count; k++) {
            if (k + 1 < count && tiles[k] == tiles[k + 1]) {
                tiles[k] += tiles[k + 1];
                cell(b, dir, i, put) = tiles[k];
                k++;
            } else {
                cell(b, dir, i, put) = tiles[k];
            }
            put += 1;
        }
    }
}

void search(const Board &board, int depth) {
    if (depth >= 5) {
        for (auto &row : board) best = max(best, *max_element(row.begin(), row.end()));
        return;
    }
    for (int dir = 0; dir < 4; dir++) {
        // round: depth + 1
        // from: dir, board
        Board next = board;
        slide(next, dir);
        // step: move next
        search(next, depth + 1);
    }
}

int main() {
    cin >> n;
    Board board(n, vector<int>(n));
    for (auto &row : board)
        for (int &tile : row) cin >> tile;
    // step: start board
    search(board, 0);
    cout << best << '\n';
}
