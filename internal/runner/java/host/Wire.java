package kankanhost;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** Messages to and from kankan, as in wire.go: a mark, a count, and that many byte strings. */
final class Wire {
    private static final byte[] MARK = bytes("\0kankan\0");

    private final DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));

    /** Returns null once kankan has gone. */
    List<byte[]> receive() throws IOException {
        try {
            in.readFully(new byte[MARK.length]);
            List<byte[]> fields = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                byte[] field = new byte[in.readInt()];
                in.readFully(field);
                fields.add(field);
            }
            return fields;
        } catch (EOFException gone) {
            return null;
        }
    }

    /** Sends byte arrays as they are, and anything else as text. */
    void send(Object... fields) throws IOException {
        out.write(MARK);
        out.writeInt(fields.length);
        for (Object field : fields) {
            byte[] data = field instanceof byte[] ? (byte[]) field : bytes(field.toString());
            out.writeInt(data.length);
            out.write(data);
        }
        out.flush();
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static int number(byte[] bytes) {
        return Integer.parseInt(text(bytes));
    }
}
