package kankanhost;

import java.io.*;
import java.nio.file.Files;
import java.util.*;

/**
 * The input and output of one run. They live in memory, and become real files in the host's
 * own folder only for a program that asks for a file or a descriptor.
 */
final class Streams {
    private static final int OUTPUT_KEPT = 1 << 20;
    private static final int ERRORS_KEPT = 1000;
    private static final int SYSTEM_BUFFER = 8192;

    final Sink errors = new Sink(ERRORS_KEPT);

    private final byte[] input;
    private final Sink output = new Sink(OUTPUT_KEPT);
    private final Source stdin;
    private final Target stdout = new Target(output);
    private final Target stderr = new Target(errors);
    private final PrintStream systemOut = printer(stdout);
    private final List<File> made = new ArrayList<>();
    private final Map<String, Written> written = new LinkedHashMap<>();
    private File inputFile;
    private BufferedReader lines;
    private volatile boolean inputUsed;
    private volatile boolean sealed;

    /** A file that the program writes by name. */
    private static final class Written {
        File file;
        int line;
    }

    Streams(byte[] input) {
        this.input = input;
        stdin = new Source(new ByteArrayInputStream(input));
    }

    void install() {
        System.setIn(new BufferedInputStream(stdin));
        System.setOut(systemOut);
        System.setErr(printer(stderr));
    }

    /** Built as the JVM builds System.out, so that the same bytes are lost without a flush. */
    private static PrintStream printer(OutputStream target) {
        try {
            return new PrintStream(new BufferedOutputStream(target, SYSTEM_BUFFER), true, "UTF-8");
        } catch (UnsupportedEncodingException impossible) {
            throw new AssertionError(impossible);
        }
    }

    boolean inputUsed() {
        return inputUsed;
    }

    synchronized BufferedReader lines() {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in));
        }
        return lines;
    }

    synchronized boolean wrote(String name) {
        return written.containsKey(name);
    }

    /** A file that the program wrote is read back. Any other holds the input. */
    synchronized File reading(String name) throws IOException {
        if (wrote(name)) {
            return written.get(name).file;
        }
        inputUsed = true;
        if (inputFile == null) {
            inputFile = make();
            Files.write(inputFile.toPath(), input);
        }
        return inputFile;
    }

    synchronized File writing(String name, int line) {
        if (!wrote(name)) {
            Written fresh = new Written();
            fresh.file = make();
            fresh.line = line;
            written.put(name, fresh);
        }
        return written.get(name).file;
    }

    synchronized FileDescriptor in() throws IOException {
        return stdin.descriptor();
    }

    synchronized FileDescriptor out() throws IOException {
        return stdout.descriptor();
    }

    synchronized FileDescriptor err() throws IOException {
        return stderr.descriptor();
    }

    private File make() {
        File file = Host.scratchFile();
        made.add(file);
        return file;
    }

    synchronized long printed() {
        long total = output.total() + (stdout.file == null ? 0 : stdout.file.length());
        for (Written one : written.values()) {
            total += one.file.length();
        }
        return total;
    }

    /** Ends the output as the end of a process would: whatever is written later is lost. */
    synchronized byte[] seal(Notes notes) throws IOException {
        sealed = true;
        stdout.drain();
        stderr.drain();
        // Beside a real output, a file is only a log.
        if (output.total() == 0 || System.out != systemOut) {
            for (Map.Entry<String, Written> entry : written.entrySet()) {
                if (entry.getValue().file.length() > 0) {
                    output.copy(entry.getValue().file);
                    notes.add("write", entry.getValue().line, entry.getKey());
                }
            }
        }
        return output.bytes();
    }

    /** Windows keeps a file that the program left open, until the folder is removed. */
    synchronized void delete() throws IOException {
        stdin.close();
        for (File file : made) {
            file.delete();
        }
    }

    private final class Source extends FilterInputStream {
        Source(InputStream bytes) {
            super(bytes);
        }

        @Override
        public int read() throws IOException {
            inputUsed = true;
            return in.read();
        }

        @Override
        public int read(byte[] bytes, int from, int count) throws IOException {
            inputUsed = true;
            return in.read(bytes, from, count);
        }

        FileDescriptor descriptor() throws IOException {
            if (!(in instanceof FileInputStream)) {
                int consumed = input.length - in.available();
                in = new FileInputStream(reading(null));
                in.skip(consumed);
            }
            return ((FileInputStream) in).getFD();
        }
    }

    /** Once there is a descriptor, System.out shares it, which keeps their writes in order. */
    private final class Target extends OutputStream {
        private final Sink sink;
        private File file;
        private volatile FileOutputStream shared;

        Target(Sink sink) {
            this.sink = sink;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (sealed) {
                throw new Run.Ended();
            }
            (shared == null ? sink : shared).write(bytes, from, count);
        }

        FileDescriptor descriptor() throws IOException {
            if (shared == null) {
                file = make();
                shared = new FileOutputStream(file);
            }
            return shared.getFD();
        }

        void drain() throws IOException {
            if (shared != null) {
                shared.close();
                sink.copy(file);
            }
        }
    }
}
