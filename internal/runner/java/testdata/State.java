import java.util.*;

public class Main {
    enum Way { UP, DOWN }

    static class Node {
        int r;
        Node next;
        Scanner unused;
        Node(int at) { r = at; }
    }

    static int r = 9;
    int[][] board = new int[2][2];

    void fill() {
        Runnable mark = () -> board[1][0] = 5;
        mark.run();
    }

    static void count(int n) {
        if (n > 0) count(n - 1);
    }

    static void fail() {
        throw new IllegalStateException();
    }

    public static void main(String[] args) {
        int turns = new Scanner(System.in).nextInt();
        new Main().fill();
        int[][] roomy = new int[100][100];
        roomy[1][1] = 7;
        int[] row = new int[1000];
        row[2] = -1;
        char[] letters = {'a'};
        boolean[] flags = {true, false};
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 2});
        Map<String, Set<Long>> map = new TreeMap<>();
        map.put("a\"\n", Collections.singleton(1L << 40));
        StringBuilder text = new StringBuilder();
        text.append("가나");
        java.awt.Point point = new java.awt.Point(1, 2);
        point.translate(1, 1);
        BitSet bits = new BitSet();
        bits.set(3);
        Way way = Way.DOWN;
        double far = 1 / 0.0;
        Node ring = new Node(1);
        ring.next = ring;
        List<Integer> huge = Collections.nCopies(4001, 0);
        count(2);
        try { fail(); } catch (IllegalStateException e) { turns--; }
        if (turns < 0) fail();
        long sum = 0;
        for (int i = 0; i < turns; i++) sum += i;
        System.out.print(sum);
    }
}
