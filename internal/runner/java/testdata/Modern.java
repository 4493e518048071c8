import java.util.*;

// Constructs of Java 17.
public class Main {
    sealed interface Shape permits Cell {}

    record Cell(int r, int c) implements Shape {
        static int made;
        Cell { if (r < 0) r = 0; made++; }
        Cell() { this(-1, 2); }
    }

    static int[] seen = new int[1];
    static int start = switch (seen.length) { case 1 -> { int k = 1; yield k; } default -> 0; };

    public static void main(String[] args) {
        var n = new Scanner(System.in).nextInt();
        final var cells = new ArrayList<Cell>();
        var anonymous = new Object() { int count; };
        for (var i = 0; i < 3; i++) {
            switch (i) {
                case 0 -> cells.add(new Cell());
                case 1 -> { anonymous.count++; continue; }
                default -> n++;
            }
            seen[0] = switch (i) {
                case 0 -> n++;
                case 7 -> throw new IllegalStateException();
                default -> { for (var cell : cells) if (cell.c() > 0) yield cell.c(); yield 0; }
            };
        }
        Object shape = cells.get(0);
        if (!(shape instanceof Cell cell)) return;
        record Pair(int a, int b) {}
        var text = """
            x
            """;
        int old = switch (n) { case 1: yield 1; default: yield 2; };
        System.out.print(cell + text.trim() + n + seen[0] + old + start + new Pair(1, 2).b() + anonymous.count);
    }
}
