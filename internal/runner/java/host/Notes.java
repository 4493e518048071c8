package kankanhost;

import java.util.*;

/** What the user should be told, as lines of "KIND LINE SUBJECT". texts.go words them. */
final class Notes {
    private final Set<String> lines = new LinkedHashSet<>();

    synchronized void add(String kind, int line, String subject) {
        lines.add(kind + " " + line + " " + subject.replace('\n', ' '));
    }

    @Override
    public synchronized String toString() {
        return String.join("\n", lines);
    }
}
