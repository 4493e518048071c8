import java.io.*;
import java.util.*;

// A small simulation, as the benchmark plays it.
public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        int[][] far = new int[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 2; d++) {
                int r = at[0] + d, c = at[1] + 1 - d;
                if (r == n || c == n || far[r][c] > 0) continue;
                far[r][c] = far[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        }
        System.out.println(far[n - 1][n - 1]);
    }
}
