package kankanhost;

import java.util.*;

/** How a run ended, and where. */
final class Ending {
    private static final int MAX_LINES = 8;
    private static final int MAX_MESSAGE = 300;

    final String kind;
    String detail;
    private final Set<Integer> lines = new LinkedHashSet<>();

    Ending(String kind, String detail) {
        this.kind = kind;
        this.detail = detail;
    }

    static Ending crash(Throwable thrown, Program program) {
        // The cause of a wrapper, such as ExceptionInInitializerError, is where it went wrong.
        for (int depth = 0; depth < MAX_LINES && thrown.getCause() != null; depth++) {
            if (program.own(thrown.getCause().getStackTrace()).isEmpty()) {
                break;
            }
            thrown = thrown.getCause();
        }
        String message = thrown.toString();
        if (message.length() > MAX_MESSAGE) {
            message = message.substring(0, MAX_MESSAGE) + "...";
        }
        List<StackTraceElement> stack = program.own(thrown.getStackTrace());
        return new Ending("crashed", message).at(thrown instanceof StackOverflowError ? recursion(stack) : stack);
    }

    /** The call that happened to use the last of the stack is not to blame, but the one that repeats. */
    static List<StackTraceElement> recursion(List<StackTraceElement> stack) {
        for (int i = 0; i < stack.size(); i++) {
            if (stack.lastIndexOf(stack.get(i)) > i) {
                return stack.subList(i, stack.size());
            }
        }
        return stack;
    }

    /** Adds the lines of a stack, each once however deep the recursion. */
    Ending at(List<StackTraceElement> stack) {
        for (StackTraceElement frame : stack) {
            if (lines.size() < MAX_LINES && lines.add(frame.getLineNumber()) && !detail.isEmpty()) {
                detail += "\n  at " + frame.getMethodName() + " (line " + frame.getLineNumber() + ")";
            }
        }
        return this;
    }

    String lines() {
        StringJoiner joined = new StringJoiner(" ");
        for (int line : lines) {
            joined.add(Integer.toString(line));
        }
        return joined.toString();
    }
}
