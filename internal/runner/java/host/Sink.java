package kankanhost;

import java.io.*;
import java.util.Arrays;

/** Keeps the start and the end of what is written to it, and counts the rest. */
final class Sink extends OutputStream {
    private final int keep;
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private byte[] tail; // a ring, made once the head is full
    private volatile long total;

    Sink(int keep) {
        this.keep = keep;
    }

    long total() {
        return total;
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int from, int count) {
        while (count > 0) {
            int at = (int) (total % keep);
            int part = Math.min(count, keep - at);
            if (total < keep) {
                head.write(bytes, from, part);
            } else {
                tail = tail == null ? new byte[keep] : tail;
                System.arraycopy(bytes, from, tail, at, part);
            }
            total += part;
            from += part;
            count -= part;
        }
    }

    void copy(File file) throws IOException {
        if (file.isFile()) {
            java.nio.file.Files.copy(file.toPath(), this);
        }
    }

    synchronized byte[] bytes() {
        byte[] start = head.toByteArray();
        int kept = (int) Math.min(total - start.length, keep);
        byte[] all = Arrays.copyOf(start, start.length + kept);
        for (int i = 0; i < kept; i++) {
            all[start.length + i] = tail[(int) ((total - kept + i) % keep)];
        }
        if (total > all.length) {
            all[start.length] = '\n'; // so that the two halves do not join into one number
        }
        return all;
    }
}
