import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.PriorityQueue;
import java.util.StringTokenizer;

public class Main {
    static class Spot implements Comparable<Spot> {
        int y, x, dist;

        Spot(int y, int x, int dist) {
            this.y = y;
            this.x = x;
            this.dist = dist;
        }

        @Override
        public int compareTo(Spot o) {
            if (dist != o.dist) return dist - o.dist;
            return y != o.y ? y - o.y : x - o.x;
        }
    }

    static class Shark {
        int y, x, size = 2, eaten;

        void eat(Spot fish) {
            y = fish.y;
            x = fish.x;
            eaten += 1;
            if (eaten >= size) {
                size += 1;
                eaten = 0;
            }
        }
    }

    static final int[][] STEPS = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    static int n;
    static int[][] sea;

    static Spot nearest(Shark shark) {
        boolean[][] seen = new boolean[n][n];
        PriorityQueue<Spot> heap = new PriorityQueue<>();
        heap.add(new Spot(shark.y, shark.x, 0));
        seen[shark.y][shark.x] = true;
        while (!heap.isEmpty()) {
            Spot now = heap.poll();
            if (sea[now.y][now.x] > 0 && sea[now.y][now.x] < shark.size) return now;
            for (int[] step : STEPS) {
                int y = now.y + step[0], x = now.x + step[1];
                if (y < 0 || x < 0 || y >= n || x >= n) continue;
                if (seen[y][x] || sea[y][x] > shark.size) continue;
                seen[y][x] = true;
                heap.add(new Spot(y, x, now.dist + 1));
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine().trim());
        sea = new int[n][n];
        Shark shark = new Shark();
        for (int y = 0; y < n; y++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int x = 0; x < n; x++) {
                sea[y][x] = Integer.parseInt(words.nextToken());
                if (sea[y][x] == 9) {
                    sea[y][x] = 0;
                    shark.y = y;
                    shark.x = x;
                }
            }
        }
        int time = 0;
        // step: start sea, shark, time
        while (true) {
            // round
            Spot fish = nearest(shark);
            // step: search sea, shark, time, fish
            if (fish == null) break;
            time += fish.dist;
            sea[fish.y][fish.x] = 0;
            shark.eat(fish);
            // step: eat sea, shark, time
        }
        System.out.println(time);
    }
}
