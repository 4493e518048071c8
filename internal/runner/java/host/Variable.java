package kankanhost;

import java.lang.reflect.Field;
import java.util.Objects;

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
    /** The value when it was last read, its copy, and the Writes that could change that copy. */
    Object read;
    int[] reported;
    int madeOf;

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

    boolean mayHaveChanged(int writes) {
        if (reported == null || (writes & madeOf) != Writes.NONE) {
            return true;
        }
        // A local's assignments are reported by the program itself.
        if (field == null || (writes & (held == null ? Writes.STATICS : Writes.FIELDS)) == Writes.NONE) {
            return false;
        }
        return field.getType().isPrimitive() ? !Objects.equals(value(), read) : value() != read;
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
