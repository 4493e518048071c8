package kankanhost;

import java.lang.reflect.Field;

/** A local or a field, and what the trace last said of it. */
final class Variable {
    final int id;
    /** Null for a local. */
    Field field;
    /** A local's value, or the object whose field this is. */
    Object held;
    /** The innermost call that has given it a value. */
    Frame owner;
    boolean pending;
    boolean global;
    int[] reported;

    Variable(int id) {
        this.id = id;
    }

    Object value() {
        try {
            return field == null ? held : field.get(held);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }

    /** Only an assignment can change a local that holds a number or a string. */
    boolean mayChange() {
        return !(held instanceof Long || held instanceof Boolean || held instanceof String);
    }

    /** What a variable was before a call took it over. */
    static final class Claim {
        final Variable variable;
        final Frame owner;
        final Object held;
        final Claim next;

        Claim(Variable variable, Claim next) {
            this.variable = variable;
            this.owner = variable.owner;
            this.held = variable.held;
            this.next = next;
        }
    }
}
