package kankanhost;

import java.io.*;
import java.nio.file.Path;

/** What Habits has the program call in place of the JDK, so that it acts on its own run alone. */
public final class Judge {
    static volatile Run run;

    private Judge() {}

    public static void exit(int status) {
        run.exit(status, true);
    }

    public static void halt(int status) {
        run.exit(status, false);
    }

    public static void addShutdownHook(Thread hook) {
        run.hooks.add(hook);
    }

    /** Java 25's own would keep one reader for every run. */
    public static String readln() {
        try {
            return run.streams.lines().readLine();
        } catch (IOException closed) {
            throw new IOError(closed);
        }
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    public static FileDescriptor in() {
        try {
            return run.streams.in();
        } catch (IOException failure) {
            throw run.broken(failure);
        }
    }

    public static FileDescriptor out() {
        try {
            return run.streams.out();
        } catch (IOException failure) {
            throw run.broken(failure);
        }
    }

    public static FileDescriptor err() {
        try {
            return run.streams.err();
        } catch (IOException failure) {
            throw run.broken(failure);
        }
    }

    public static String reading(String name) {
        // Programs name the standard streams too, and a resource has been redirected already.
        boolean isStandard = name.replace('\\', '/').equals("/dev/stdin");
        if (!isStandard && !run.streams.wrote(name) && !Host.isScratch(name)) {
            run.notes.add("read", run.line(), name);
        }
        try {
            return run.streams.reading(name).getPath();
        } catch (IOException failure) {
            throw run.broken(failure);
        }
    }

    public static File reading(File file) {
        return new File(reading(file.getPath()));
    }

    public static Path reading(Path path) {
        return new File(reading(path.toString())).toPath();
    }

    public static String writing(String name) {
        return run.streams.writing(name, run.line()).getPath();
    }

    public static File writing(File file) {
        return new File(writing(file.getPath()));
    }

    public static Path writing(Path path) {
        return new File(writing(path.toString())).toPath();
    }
}
