import java.io.*;
import java.util.*;

public class Main {
    // right, left, up, down
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {1, -1, 0, 0};
    static int R, C, K;
    static int[][] temp;
    static boolean[][][] wall;
    static boolean[][] warmed;
    static List<int[]> heaters = new ArrayList<>();
    static List<int[]> watched = new ArrayList<>();
    static StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean open(int x, int y, int d) {
        int nx = x + dx[d], ny = y + dy[d];
        return nx >= 1 && nx <= R && ny >= 1 && ny <= C && !wall[x][y][d];
    }

    static void blow(int x, int y, int d, int power) {
        if (power <= 0 || !open(x, y, d)) return;
        x += dx[d];
        y += dy[d];
        if (warmed[x][y]) return;
        warmed[x][y] = true;
        temp[x][y] += power;
        blow(x, y, d, power - 1);
        for (int side = 0; side < 4; side++) {
            if (side / 2 == d / 2 || !open(x, y, side)) continue;
            blow(x + dx[side], y + dy[side], d, power - 1);
        }
    }

    static void mix() {
        int[][] change = new int[R + 1][C + 1];
        for (int x = 1; x <= R; x++) {
            for (int y = 1; y <= C; y++) {
                for (int d = 0; d < 4; d++) {
                    if (!open(x, y, d)) continue;
                    int gap = temp[x][y] - temp[x + dx[d]][y + dy[d]];
                    if (gap < 4) continue;
                    change[x][y] -= gap / 4;
                    change[x + dx[d]][y + dy[d]] += gap / 4;
                }
            }
        }
        for (int x = 1; x <= R; x++) {
            for (int y = 1; y <= C; y++) temp[x][y] += change[x][y];
        }
    }

    static void cool() {
        for (int x = 1; x <= R; x++) {
            for (int y = 1; y <= C; y++) {
                if (x > 1 && x < R && y > 1 && y < C) continue;
                if (temp[x][y] > 0) temp[x][y]--;
            }
        }
    }

    static boolean warmEnough() {
        for (int[] cell : watched) {
            if (temp[cell[0]][cell[1]] < K) return false;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        R = next();
        C = next();
        K = next();
        temp = new int[R + 1][C + 1];
        wall = new boolean[R + 1][C + 1][4];
        for (int x = 1; x <= R; x++) {
            for (int y = 1; y <= C; y++) {
                int kind = next();
                if (kind == 5) watched.add(new int[] {x, y});
                else if (kind > 0) heaters.add(new int[] {x, y, kind - 1});
            }
        }
        for (int w = next(); w > 0; w--) {
            int x = next(), y = next();
            if (next() == 0) {
                wall[x][y][2] = wall[x - 1][y][3] = true;
            } else {
                wall[x][y][0] = wall[x][y + 1][1] = true;
            }
        }
        // step: start heaters, watched, part(wall, 1, R, 1, C)
        int chocolates = 0;
        while (chocolates < 100) {
            // round
            for (int[] h : heaters) {
                warmed = new boolean[R + 1][C + 1];
                blow(h[0], h[1], h[2], 5);
            }
            // step: blow part(temp, 1, R, 1, C)
            mix();
            // step: mix part(temp, 1, R, 1, C)
            cool();
            // step: cool part(temp, 1, R, 1, C)
            chocolates += 1;
            // step: check chocolates, warmEnough()
            if (warmEnough()) break;
        }
        System.out.println(warmEnough() ? chocolates : 101);
    }
}
