import java.io.*;
import java.util.*;

class Ball {
    int r, c, m, s, d;

    Ball(int r, int c, int m, int s, int d) {
        this.r = r;
        this.c = c;
        this.m = m;
        this.s = s;
        this.d = d;
    }
}

public class Main {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, 1, 1, 1, 0, -1, -1, -1};
    static int N;
    static ArrayList<Ball> balls = new ArrayList<>();

    static int wrap(int v) {
        return Math.floorMod(v - 1, N) + 1;
    }

    static void move() {
        for (Ball b : balls) {
            b.r = wrap(b.r + dr[b.d] * b.s);
            b.c = wrap(b.c + dc[b.d] * b.s);
        }
    }

    static void collide() {
        Map<Integer, List<Ball>> cells = new HashMap<>();
        for (Ball b : balls) {
            cells.computeIfAbsent(b.r * 100 + b.c, key -> new ArrayList<>()).add(b);
        }
        ArrayList<Ball> after = new ArrayList<>();
        for (List<Ball> here : cells.values()) {
            Ball first = here.get(0);
            if (here.size() <= 1) {
                after.add(first);
                continue;
            }
            int mass = 0, speed = 0, mixed = 0;
            for (Ball b : here) {
                mass += b.m;
                speed += b.s;
                if (b.d % 2 != first.d % 2) mixed = 1;
            }
            mass /= 5;
            speed /= here.size();
            if (mass <= 0) continue;
            for (int i = 0; i < 4; i++) {
                after.add(new Ball(first.r, first.c, mass, speed, 2 * i + mixed));
            }
        }
        balls = after;
    }

    static int[] numbers(BufferedReader br) throws IOException {
        return Arrays.stream(br.readLine().trim().split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[] top = numbers(br);
        N = top[0];
        for (int i = 0; i < top[1]; i++) {
            int[] v = numbers(br);
            balls.add(new Ball(v[0], v[1], v[2], v[3], v[4]));
        }
        // step: start bag(balls)
        for (int k = 0; k < top[2]; k++) {
            // round
            move();
            // step: move bag(balls)
            collide();
            // step: merge+split bag(balls)
        }
        long total = 0;
        for (Ball b : balls) total += b.m;
        System.out.println(total);
    }
}
