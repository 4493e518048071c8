import java.io.*;
import java.util.*;
import java.util.function.*;

// Java 8 constructs that a careless instrumenter breaks.
interface Steps {
    int[] DR = {0, 1}, DC = {1, 0};
    default int sum() { return DR[1] + DC[0]; }
}

enum Way {
    UP(-1) { @Override int twice() { return -2; } }, DOWN(1);
    static final Way[] ALL = values();
    final int dr;
    Way(int dr) { this.dr = dr; }
    int twice() { return 2 * dr; }
}

class Base<T extends Comparable<T>> {
    final T item;
    int made;
    { made++; }
    Base(T item) { super(); this.item = item; }
}

public class Main extends Base<Integer> implements Steps {
    static final int LIMIT;
    static StringBuilder out = new StringBuilder();
    static { int twice = 2; LIMIT = twice * 2; }
    static IntUnaryOperator square = n -> { int m = n; m *= n; return m; };

    Main() { this(7); }
    Main(int n) { super(n); if (n < 0) return; made += n; }

    class Inner { int get() { return made++; } }

    static int forever(int n) { while (true) if (++n > 5) return n; }
    static int once(int n) { do { return n; } while (n > 0); }
    static int guarded(int n) { do { try { return n; } finally { out.append('f'); } } while (n > 0); }
    static int thrower() throws IOException { for (;;) throw new IOException(); }
    static <T> T same(T t) {T u;u=t;return(u=t);}
    static void nothing() {}
    static int kind(char c) { return 1; }
    static int kind(int c) { return 2; }
    static int kind(Object c) { return 3; }

    public static void main(String... args) throws Exception {
        int n = new FileInputStream(FileDescriptor.in).read() - '0', unset, grid[][] = new int[2][2];
        final int one = 1, later;
        if (n > 0 && (unset = n) > 1) out.append(unset);
        if (n > 0) later = 1; else if (n < 0) later = 2; else later = 3;
        outer: again: for (int i = 0, j; i < 3; i++)
            for (j = 0; ; j++) {
                if (j == 1) continue again;
                if (i == 2) break outer;
                grid[i][j]++;
            }
        block: { if (n > 0) break block; out.append("never"); }
        switch (n) { case one: int shared = 1; default: shared = 2; out.append(shared); }
        int k; for (k = 0; k < 3; k++);
        while (k-- > 0) {}
        do k++; while (k < 2);
        do { if (++k < 5) continue; break; } while (true);
        int captured; captured = 4;
        Supplier<Supplier<Integer>> nested = () -> { return () -> { return captured + later; }; };
        Runnable quiet = () -> {};
        IntBinaryOperator bump = (a, b) -> a += b;
        char c = 'a'; byte small = 1; Integer boxed = 1; long big = 1; float part = 1; String text = null;
        out.append(kind(c++)).append(kind(small += 1)).append(kind(boxed++)).append(big <<= 40).append(part /= 4);
        text += 1; (k)++; boxed = null; k = - --k;
        boolean flag; if (flag = k < 0) out.append(flag);
        class Local { int v = captured; int get() { return v; } }
        Comparator<int[]> order = new Comparator<int[]>() {
            int calls;
            @Override public int compare(int[] a, int[] b) { calls++; return a[0] - b[0]; }
        };
        Arrays.sort(grid, order);
        List<Integer> list = new ArrayList<Integer>() {{ add(1); add(2); }};
        List<Integer> view = list.subList(0, 1);
        list.add(3);
        for (int item : list) if (item > 1) if (item > 2) out.append('x'); else out.append('y');
        try (Reader reader = new StringReader("")) { thrower(); } catch (IOException | RuntimeException e) { out.append('c'); }
        synchronized (out) { quiet.run(); nothing(); }
        assert (k = 100) > 0;
        @SuppressWarnings("unused") Main main = new Main();
        out.append(main.new Inner().get()).append(main.sum()).append(Way.ALL[0].twice()).append(LIMIT);
        out.append(forever(0)).append(once(1)).append(guarded(2)).append(same("s")).append(square.applyAsInt(3));
        out.append(nested.get().get()).append(bump.applyAsInt(1, 2)).append(new Local().get()).append(text).append(k);
        System.out.print(out);
    }
}
