import java.awt.Point;
import java.util.*;

class Solution {
    static final int[] DX = {0, -1, 0, 1};
    static final int[] DY = {1, 0, -1, 0};
    int n, score;
    int[][] map;

    int at(int x, int y) {
        return x < 0 || y < 0 || x >= n || y >= n ? 0 : map[x][y];
    }

    // The people of the team whose head is at (x, y), head first.
    List<Point> team(int x, int y) {
        List<Point> line = new ArrayList<>();
        line.add(new Point(x, y));
        while (map[x][y] != 3) {
            for (int d = 0; d < 4; d++) {
                Point p = new Point(x + DX[d], y + DY[d]);
                if (line.contains(p)) continue;
                if (at(p.x, p.y) == 2 || at(p.x, p.y) == 3 && line.size() >= 2) {
                    line.add(p);
                    x = p.x;
                    y = p.y;
                    break;
                }
            }
        }
        return line;
    }

    List<List<Point>> teams() {
        List<List<Point>> all = new ArrayList<>();
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                if (map[x][y] == 1) all.add(team(x, y));
        return all;
    }

    void march(List<Point> line) {
        Point head = line.get(0), last = line.get(line.size() - 1), before = line.get(line.size() - 2);
        map[last.x][last.y] = 4;
        for (int d = 0; d < 4; d++) {
            if (at(head.x + DX[d], head.y + DY[d]) < 4) continue;
            map[head.x + DX[d]][head.y + DY[d]] = 1;
        }
        map[head.x][head.y] = 2;
        map[before.x][before.y] = 3;
    }

    Point throwBall(int round) {
        int d = (round - 1) / n % 4, i = (round - 1) % n;
        int[][] starts = {{i, 0}, {n - 1, i}, {n - 1 - i, n - 1}, {0, n - 1 - i}};
        int x = starts[d][0], y = starts[d][1];
        for (int step = 0; step < n; step++) {
            if (map[x][y] >= 1 && map[x][y] <= 3) return new Point(x, y);
            x += DX[d];
            y += DY[d];
        }
        return null;
    }

    void catchBall(Point hit) {
        for (List<Point> line : teams()) {
            int rank = line.indexOf(hit) + 1;
            if (rank == 0) continue;
            score += rank * rank;
            Point head = line.get(0), last = line.get(line.size() - 1);
            map[head.x][head.y] = 3;
            map[last.x][last.y] = 1;
        }
    }

    int solve(Scanner in) {
        n = in.nextInt();
        in.nextInt();
        int rounds = in.nextInt();
        map = new int[n][n];
        for (int[] row : map)
            for (int y = 0; y < n; y++) row[y] = in.nextInt();
        // step: start map, score
        for (int round = 1; round <= rounds; round++) {
            // round
            for (List<Point> line : teams()) march(line);
            // step: march map, score
            Point hit = throwBall(round);
            // step: throw map, score, hit
            if (hit != null) catchBall(hit);
            // step: score map, score
        }
        return score;
    }
}

public class Main {
    public static void main(String[] args) {
        System.out.println(new Solution().solve(new Scanner(System.in)));
    }
}
