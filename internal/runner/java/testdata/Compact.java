// Constructs of Java 25.
static int turns = 0;
int[] total = {0};

record Cell(int r, int c) {}

static class Base {
    Base(int n) {}
}

static class Early extends Base {
    Early(int n) {
        int twice = 2 * n;
        super(twice);
        twice++;
    }
}

void main() {
    int n = Integer.parseInt(IO.readln());
    for (var _ : new int[n]) turns++;
    Object cell = new Cell(n, n);
    switch (cell) {
        case Cell(int r, int c) when r > 0 -> total[0] = r + c;
        default -> new Early(n);
    }
    IO.print(turns + " " + total[0]);
}
