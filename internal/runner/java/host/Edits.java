package kankanhost;

import java.util.*;

/** Changes to a source that nest as its trees do, and leave every line at its number. */
final class Edits {
    private final String source;
    private final List<Insertion> insertions = new ArrayList<>();
    private final BitSet removed = new BitSet();

    private static final class Insertion implements Comparable<Insertion> {
        int at;
        boolean opens;
        int width;
        int order;
        String text;

        /** At one place, inner ranges close first, and then outer ranges open first. */
        @Override
        public int compareTo(Insertion other) {
            if (at != other.at) {
                return at - other.at;
            }
            if (opens != other.opens) {
                return opens ? 1 : -1;
            }
            int outerFirst = width != other.width ? other.width - width : order - other.order;
            return opens ? outerFirst : -outerFirst;
        }
    }

    Edits(String source) {
        this.source = source;
    }

    /** Of two wraps of the same range, the earlier is the outer. */
    void wrap(int start, int end, String before, String after) {
        if (start == end) {
            insert(start, true, 0, before + after);
            return;
        }
        insert(start, true, end - start, before);
        insert(end, false, end - start, after);
    }

    void replace(int start, int end, String text) {
        removed.set(start, end);
        insert(start, true, 0, text);
    }

    private void insert(int at, boolean opens, int width, String text) {
        Insertion insertion = new Insertion();
        insertion.at = at;
        insertion.opens = opens;
        insertion.width = width;
        insertion.order = insertions.size();
        insertion.text = text;
        insertions.add(insertion);
    }

    String apply() {
        List<Insertion> sorted = new ArrayList<>(insertions);
        Collections.sort(sorted);
        StringBuilder out = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : sorted) {
            copy(copied, insertion.at, out);
            copied = insertion.at;
            out.append(insertion.text);
        }
        copy(copied, source.length(), out);
        return out.toString();
    }

    private void copy(int from, int to, StringBuilder out) {
        for (int i = from; i < to; i++) {
            if (!removed.get(i) || source.charAt(i) == '\n') {
                out.append(source.charAt(i));
            }
        }
    }
}
