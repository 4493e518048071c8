// 2048, wrong in no listed way: the search never moves down.
import java.util.Scanner;

public class Main {
    static int n;

    static int search(int[][] board, int left) {
        int best = 0;
        for (int[] row : board) for (int tile : row) best = Math.max(best, tile);
        for (int way = 0; way < 3 && left > 0; way++) {
            int[][] next = new int[n][n];
            for (int line = 0; line < n; line++) {
                int[] merged = new int[n];
                int size = 0, open = 0;
                for (int i = 0; i < n; i++) {
                    int tile = way == 2 ? board[i][line] : board[line][way == 0 ? i : n - 1 - i];
                    if (tile != 0 && tile == open) { merged[size - 1] *= 2; open = 0; }
                    else if (tile != 0) merged[size++] = open = tile;
                }
                for (int i = 0; i < n; i++) {
                    if (way == 2) next[i][line] = merged[i];
                    else next[line][way == 0 ? i : n - 1 - i] = merged[i];
                }
            }
            best = Math.max(best, search(next, left - 1));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int[] row : board) for (int i = 0; i < n; i++) row[i] = in.nextInt();
        System.out.println(search(board, 5));
    }
}
