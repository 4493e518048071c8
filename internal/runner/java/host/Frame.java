package kankanhost;

/** One call of a watched function. Instrumented code talks to nothing else. */
public final class Frame {
    /** Stands for every call once the trace is cut, so that the program goes on at speed. */
    private static final Frame IDLE = new Frame(null, null);

    private final Recorder recorder;
    final Frame caller;
    final Thread thread = Thread.currentThread();
    /** The variables that this call has taken over. */
    Variable.Claim claims;
    /** What the statement under way may change, and what the whole call may have, as Writes. */
    int writes;
    int written;
    /** What its callees may have changed since its variables were last looked at. */
    int unseen;
    boolean failed;

    Frame(Recorder recorder, Frame caller) {
        this.recorder = recorder;
        this.caller = caller;
    }

    public static Frame enter(int point, Object self) {
        Recorder recorder = Recorder.active;
        Frame frame = recorder == null ? null : recorder.enter(point, self);
        return frame == null ? IDLE : frame;
    }

    /** A class is being initialised, so its static fields may be read from now on. */
    public static boolean loaded(Class<?> type) {
        Recorder recorder = Recorder.active;
        if (recorder != null) {
            recorder.loaded(type);
        }
        return true;
    }

    private boolean isLive() {
        return Recorder.active != null && recorder != null;
    }

    public void step(int point, int writes) {
        if (isLive()) {
            recorder.mark(this, 's', point, writes);
        }
    }

    /** Returns true, so that it can stand in a loop's test. */
    public boolean turned(int point, int writes) {
        if (isLive()) {
            recorder.mark(this, 'e', point, writes);
        }
        return true;
    }

    public void fail() {
        failed = true;
    }

    /** A failed call stays open until the exception is seen to be caught. */
    public void leave() {
        if (isLive() && !failed) {
            recorder.leave(this);
        }
    }

    public void set(int id, long value) {
        if (isLive()) {
            recorder.set(this, id, value);
        }
    }

    public void set(int id, double value) {
        if (isLive()) {
            recorder.set(this, id, value);
        }
    }

    public void set(int id, boolean value) {
        if (isLive()) {
            recorder.set(this, id, value);
        }
    }

    public void set(int id, Object value) {
        if (isLive()) {
            recorder.set(this, id, value);
        }
    }

    public int after(int result, int id, int value) {
        set(id, value);
        return result;
    }

    public long after(long result, int id, long value) {
        set(id, value);
        return result;
    }

    public char after(char result, int id, char value) {
        set(id, value);
        return result;
    }

    public short after(short result, int id, short value) {
        set(id, value);
        return result;
    }

    public byte after(byte result, int id, byte value) {
        set(id, value);
        return result;
    }

    public boolean after(boolean result, int id, boolean value) {
        set(id, value);
        return result;
    }

    public double after(double result, int id, double value) {
        set(id, value);
        return result;
    }

    public float after(float result, int id, float value) {
        set(id, value);
        return result;
    }

    public <T> T after(T result, int id, Object value) {
        set(id, value);
        return result;
    }
}
