import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        int r = sc.nextInt(), c = sc.nextInt(), d = sc.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                room[i][j] = sc.nextInt();
            }
        }
        int[] dr = {-1, 0, 1, 0};
        int[] dc = {0, 1, 0, -1};
        boolean[][] cleaned = new boolean[n][m];
        int count = 0;
        // step: start room, cleaned, r, c, d, count
        while (true) {
            // round
            if (!cleaned[r][c]) {
                cleaned[r][c] = true;
                count += 1;
                // step: clean cleaned, r, c, d, count
            }
            boolean dirty = false;
            for (int i = 0; i < 4; i++) {
                if (room[r + dr[i]][c + dc[i]] > 0) continue;
                if (!cleaned[r + dr[i]][c + dc[i]]) {
                    dirty = true;
                    break;
                }
            }
            if (dirty) {
                d = d > 0 ? d - 1 : 3;
                if (room[r + dr[d]][c + dc[d]] == 0 && !cleaned[r + dr[d]][c + dc[d]]) {
                    r += dr[d];
                    c += dc[d];
                }
            } else if (room[r - dr[d]][c - dc[d]] == 1) {
                // step: move cleaned, r, c, d, count, "halt"
                break;
            } else {
                r -= dr[d];
                c -= dc[d];
            }
            // step: move cleaned, r, c, d, count
        }
        System.out.println(count);
    }
}
