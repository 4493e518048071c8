package 연습.week1;

import static java.lang.System.exit;

import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;

// The first word of the input picks a habit. Tests find lines by the comments at their ends.
public class 습관 {
    static int runs;
    static List<long[]> hoard = new ArrayList<>();

    static class Late {
        static int[] none = {};
        static int first = none[0]; // initialiser
    }

    static String firstWord() throws IOException {
        StringBuilder word = new StringBuilder();
        for (int c; (c = System.in.read()) > ' '; ) word.append((char) c);
        return word.toString();
    }

    static int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1); // recursion
    }

    static int at(int[] row, int i) {
        return row[i]; // index
    }

    public static void main(String[] args) throws Exception {
        switch (firstWord()) {
            case "fresh":
                System.out.print(++runs + " " + System.getProperty("seen"));
                System.setProperty("seen", "yes");
                break;
            case "echo":
                System.out.print(new Scanner(System.in).next());
                break;
            case "exit":
                try {
                    System.out.print("before");
                    exit(0);
                } catch (Throwable caught) {
                    System.out.print("caught");
                } finally {
                    System.out.print("finally");
                }
                break;
            case "status":
                Runtime.getRuntime().exit(3); // status
                break;
            case "hook":
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
                break;
            case "unflushed":
                new PrintWriter(System.out).print("lost");
                break;
            case "closed":
                System.out.print("kept");
                System.out.close();
                System.in.close();
                System.out.print("lost");
                break;
            case "descriptor":
                System.out.print("a");
                new FileOutputStream(FileDescriptor.out).write('b');
                System.out.print("c");
                break;
            case "thread":
                new Thread(null, () -> {
                    java.util.concurrent.locks.LockSupport.parkNanos(30_000_000);
                    System.out.print("late");
                }, "solver", 1 << 26).start();
                break;
            case "daemon":
                Thread noisy = new Thread(() -> { while (runs >= 0) Thread.yield(); });
                noisy.setDaemon(true);
                noisy.start();
                System.out.print("done");
                break;
            case "pool":
                ExecutorService pool = Executors.newFixedThreadPool(2);
                System.out.print(pool.submit(() -> depth(5)).get());
                pool.shutdown();
                break;
            case "thread-crash":
                new Thread(() -> at(new int[0], 0)).start(); // thread
                break;
            case "set-in":
                System.setIn(new FileInputStream("C:\\풀이\\input.txt")); // set-in
                System.out.print(firstWord());
                break;
            case "files":
                System.out.print(new BufferedReader(new FileReader("res/input.txt")).readLine().length());
                System.out.print(new Scanner(new File("/no/such/file")).next());
                System.out.print(Files.readAllLines(Paths.get("input.txt")).size());
                System.out.print(new Scanner(습관.class.getResourceAsStream("input.txt")).next());
                System.out.print(new Scanner("text").next());
                break;
            case "set-out":
                System.setOut(new PrintStream("output.txt")); // set-out
                System.out.print("filed");
                break;
            case "log":
                try (Writer log = new FileWriter("log.txt")) {
                    log.write("noise");
                }
                System.out.print(new Scanner(new File("log.txt")).next().length());
                break;
            case "deep":
                System.out.print(depth(1_000_000));
                break;
            case "index":
                at(new int[2], 2); // caller
                break;
            case "initialiser":
                System.out.print(Late.first); // late
                break;
            case "overflow":
                depth(-1);
                break;
            case "memory":
                while (true) hoard.add(new long[1 << 28]); // memory
            case "loop":
                for (int i = 0; i <= Integer.MAX_VALUE; i++) runs += i; // loop
                break;
            case "flood":
                String wide = new String(new char[1 << 16]);
                while (true) System.out.print(wide); // flood
            case "long":
                System.out.println("first");
                for (int i = 0; i < 100; i++) System.out.println(new String(new char[1 << 16]));
                System.out.print("last");
                break;
        }
    }
}
