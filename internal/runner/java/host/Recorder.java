package kankanhost;

import java.lang.reflect.*;
import java.util.*;

/** Writes the trace of one run, as docs/traces.md describes it. */
final class Recorder {
    /** How long a new thread waits for the one that started it to end, or to join it. */
    private static final int HANDOVER_MILLIS = 1000;

    /** Null once the trace is cut. It is not volatile, so that compiled loops can drop their checks. */
    static Recorder active;

    private final Program program;
    private final TraceText text;
    private final Snapshot snapshot;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Variable> globals = new ArrayList<>();
    private final List<Variable> pending = new ArrayList<>();
    private final Map<Class<?>, List<Variable>> instanceFields = new HashMap<>();
    private volatile Frame top;
    private volatile boolean stopped;
    private boolean reading;

    Recorder(Program program, int side, TraceText text) {
        this.program = program;
        this.text = text;
        snapshot = new Snapshot(side);
    }

    Frame enter(int point, Object self) {
        boolean alone = awaitTurn();
        synchronized (this) {
            if (!alone) {
                cut();
            }
            if (stopped || reading) {
                return null;
            }
            while (top != null && top.failed) {
                pop();
            }
            flush();
            text.line('c', point);
            Frame frame = new Frame(this, top);
            top = frame;
            if (self != null) {
                adopt(self);
            }
            return frame;
        }
    }

    /** A trace follows one thread at a time, as when main only starts a thread with a big stack. */
    private boolean awaitTurn() {
        for (int waited = 0; waited < HANDOVER_MILLIS && !stopped; waited++) {
            Frame running = top;
            if (running == null || running.thread == Thread.currentThread() || rests(running.thread)) {
                return true;
            }
            java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
        }
        return false;
    }

    private static boolean rests(Thread thread) {
        Thread.State state = thread.getState();
        return state != Thread.State.RUNNABLE && state != Thread.State.BLOCKED;
    }

    synchronized void mark(Frame frame, char kind, int point, int mayWrite) {
        if (resume(frame)) {
            flush();
            text.line(kind, point);
            frame.writes = mayWrite;
        }
    }

    synchronized void set(Frame frame, int id, Object value) {
        if (resume(frame)) {
            claim(variable(id), value);
        }
    }

    synchronized void leave(Frame frame) {
        if (resume(frame)) {
            pop();
        }
    }

    synchronized void loaded(Class<?> type) {
        globals.addAll(fieldsOf(type, true));
        if (top != null) {
            top.writes = Writes.ALL;
        }
    }

    /** Closes the calls that an exception has left, and reports whether the trace goes on. */
    private boolean resume(Frame frame) {
        while (!stopped && top != frame && top != null && top.failed) {
            pop();
        }
        if (top != frame || text.isFull()) {
            cut();
        }
        return !stopped;
    }

    private void pop() {
        flush();
        text.line('r', 0);
        for (Variable.Claim claim = top.claims; claim != null; claim = claim.next) {
            Variable variable = claim.variable;
            variable.owner = claim.owner;
            if (claim.owner != null) {
                variable.held = claim.held;
                touch(variable);
            } else if (variable.field == null) {
                variable.held = null;
            }
        }
        if (top.caller != null) {
            top.caller.unseen |= top.written;
        }
        top = top.caller;
    }

    /** The fields of this are globals, which follow the object that was last called. */
    private void adopt(Object self) {
        List<Variable> fields = instanceFields.get(self.getClass());
        if (fields == null) {
            fields = new ArrayList<>();
            for (Class<?> type = self.getClass(); Program.defines(type); type = type.getSuperclass()) {
                fields.addAll(fieldsOf(type, false));
            }
            instanceFields.put(self.getClass(), fields);
        }
        for (Variable variable : fields) {
            if (!variable.global) {
                variable.global = globals.add(variable);
            }
            if (variable.held != self || variable.owner == null) {
                claim(variable, self);
            }
        }
    }

    private List<Variable> fieldsOf(Class<?> type, boolean statics) {
        List<Variable> found = new ArrayList<>();
        for (Field field : type.getDeclaredFields()) {
            Integer id = program.fields.get(type.getName() + "." + field.getName());
            if (id != null && Modifier.isStatic(field.getModifiers()) == statics) {
                field.setAccessible(true);
                variable(id).field = field;
                found.add(variable(id));
            }
        }
        return found;
    }

    private Variable variable(int id) {
        while (variables.size() <= id) {
            variables.add(new Variable(variables.size()));
        }
        return variables.get(id);
    }

    private void claim(Variable variable, Object held) {
        if (variable.owner != top) {
            top.claims = new Variable.Claim(variable, top.claims);
            variable.owner = top;
        }
        variable.held = held;
        touch(variable);
    }

    private void touch(Variable variable) {
        if (!variable.pending) {
            variable.pending = pending.add(variable);
        }
    }

    /** Reports what the statement under way has changed. */
    private void flush() {
        Frame frame = top;
        int writes = frame == null ? Writes.ALL : frame.writes;
        for (int i = 0; writes != Writes.NONE && i < globals.size(); i++) {
            if (globals.get(i).mayHaveChanged(writes)) {
                touch(globals.get(i));
            }
        }
        if (frame != null && (writes |= frame.unseen) != Writes.NONE) {
            frame.written |= writes;
            frame.unseen = Writes.NONE;
            for (Variable.Claim claim = frame.claims; claim != null; claim = claim.next) {
                if (claim.variable.field == null && claim.variable.mayHaveChanged(writes)) {
                    touch(claim.variable);
                }
            }
        }
        // A user's own collection may run watched code while it is read.
        reading = true;
        try {
            for (int i = 0; i < pending.size(); i++) {
                report(pending.get(i));
            }
        } finally {
            reading = false;
        }
        pending.clear();
    }

    private void report(Variable variable) {
        variable.pending = false;
        variable.read = variable.value();
        int[] now = snapshot.take(variable.read, variable.reported);
        variable.madeOf = snapshot.madeOf;
        if (now != variable.reported) {
            variable.reported = now;
            text.value(variable.id, now, snapshot);
        }
    }

    synchronized void cut() {
        if (!stopped) {
            text.cut();
            stop();
        }
    }

    /** Ends the trace. Only the program's own threads may read its state, unless all have ended. */
    synchronized void finish(boolean readable) {
        if (!stopped && readable) {
            flush();
        }
        if (text.isFull()) {
            cut();
        }
        stop();
    }

    private void stop() {
        stopped = true;
        active = null;
    }

    boolean isStopped() {
        return stopped;
    }

    synchronized byte[] trace() {
        return text.bytes();
    }
}
