package kankanhost;

import java.util.Arrays;

/** The lines of a trace. Only whole lines are kept, even if the stack overflows inside one. */
final class TraceText {
    private static final String CUT = "x\n";

    private final int maxLines;
    private final int maxBytes;
    private byte[] text = new byte[1 << 16];
    private int size;
    private int whole;
    private int lines;
    private boolean full;

    TraceText(int maxLines, int maxBytes) {
        this.maxLines = maxLines;
        this.maxBytes = maxBytes;
    }

    boolean isFull() {
        return full;
    }

    /** An id of 0 is left out. */
    void line(char kind, int id) {
        begin(kind, id);
        end();
    }

    void value(int id, int[] copy, Snapshot source) {
        begin('=', id);
        put(' ');
        for (int at = 0; at < copy.length; ) {
            at = item(copy, at, source);
        }
        end();
    }

    void cut() {
        size = whole;
        put(CUT);
        whole = size;
        full = true;
    }

    byte[] bytes() {
        return Arrays.copyOf(text, whole);
    }

    private void begin(char kind, int id) {
        size = whole;
        put(kind);
        if (id != 0) {
            put(' ');
            number(id);
        }
    }

    private void end() {
        put('\n');
        full |= ++lines >= maxLines || size + CUT.length() > maxBytes;
        if (!full) {
            whole = size;
        }
    }

    /** Writes the item at an index of a Snapshot's copy, and returns the index of the next. */
    private int item(int[] copy, int at, Snapshot source) {
        int tag = copy[at];
        if (tag == Snapshot.NULL) {
            separate();
            put("null");
            return at + 1;
        }
        int argument = copy[at + 1];
        at += 2;
        if (tag == Snapshot.INTS) {
            for (int i = 0; i < argument; i++) {
                separate();
                number(copy[at++]);
            }
            return at;
        }
        if (tag != Snapshot.SIGN || "])}>:".indexOf(argument) < 0) {
            separate();
        }
        switch (tag) {
            case Snapshot.INT: number(argument); break;
            case Snapshot.SIGN: put((char) argument); break;
            case Snapshot.BOOLEAN: put(argument == 0 ? "false" : "true"); break;
            case Snapshot.NAME: put(source.names.get(argument)); put(':'); break;
            case Snapshot.TEXT: quote(copy, at, argument); return at + argument;
            default:
                long bits = (long) argument << 32 | copy[at++] & 0xffffffffL;
                put(tag == Snapshot.LONG ? Long.toString(bits) : real(Double.longBitsToDouble(bits)));
        }
        return at;
    }

    private static String real(double number) {
        if (Double.isInfinite(number)) {
            return number > 0 ? "inf" : "-inf";
        }
        return Double.isNaN(number) ? "null" : Double.toString(number).replace('E', 'e');
    }

    private void quote(int[] copy, int from, int count) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = from; i < from + count; i++) {
            char c = (char) copy[i];
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c == '\n') {
                quoted.append("\\n");
            } else if (c < ' ') {
                quoted.append(c < 16 ? "\\x0" : "\\x").append(Integer.toHexString(c));
            } else {
                quoted.append(c);
            }
        }
        put(quoted.append('"').toString());
    }

    private void separate() {
        byte last = text[size - 1];
        if (last != ' ' && last != '[' && last != '{' && last != '(' && last != '<') {
            put(' ');
        }
    }

    private void number(long number) {
        if (number < 0) {
            put('-');
            number = -number;
        }
        if (number >= 10) {
            number(number / 10);
        }
        put((char) ('0' + number % 10));
    }

    private void put(String string) {
        for (byte b : Wire.bytes(string)) {
            put((char) b);
        }
    }

    private void put(char c) {
        if (size == text.length) {
            text = Arrays.copyOf(text, 2 * size);
        }
        text[size++] = (byte) c;
    }
}
