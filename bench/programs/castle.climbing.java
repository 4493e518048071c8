import java.util.Scanner;

public class Main {
    static int rows, cols, range, best;
    static int[][] origin;
    static int[] archers = new int[3];

    // Looks at each distance in turn, from left to right.
    static int[] aim(int[][] field, int wall, int col) {
        for (int dist = 1; dist <= range; dist++) {
            for (int c = col - dist + 1; c < col + dist; c++) {
                int r = wall - (dist - Math.abs(c - col));
                if (r < 0 || c < 0 || c >= cols) continue;
                if (field[r][c] == 1) return new int[] {r, c};
            }
        }
        return null;
    }

    // The archers climb a row each turn, and the enemies stay where they are.
    static int defend() {
        // plan: archers
        int[][] field = new int[rows][];
        for (int r = 0; r < rows; r++) field[r] = origin[r].clone();
        int kills = 0, wall = rows;
        // step: start field, wall, kills
        while (wall > 0) {
            // round
            int[][] targets = new int[3][];
            for (int i = 0; i < 3; i++) targets[i] = aim(field, wall, archers[i]);
            // step: aim field, wall, targets, kills
            for (int[] t : targets) {
                if (t == null) continue;
                kills += field[t[0]][t[1]];
                field[t[0]][t[1]] = 0;
            }
            // step: shoot field, wall, kills
            wall -= 1;
            // step: advance field, wall, kills
        }
        return kills;
    }

    static void place(int count, int from) {
        if (count >= 3) {
            best = Math.max(best, defend());
            return;
        }
        for (int c = from; c < cols; c++) {
            archers[count] = c;
            place(count + 1, c + 1);
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        rows = scanner.nextInt();
        cols = scanner.nextInt();
        range = scanner.nextInt();
        origin = new int[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) origin[r][c] = scanner.nextInt();
        }
        // step: start origin
        place(0, 0);
        System.out.println(best);
    }
}
