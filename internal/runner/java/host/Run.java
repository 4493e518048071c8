package kankanhost;

import java.io.IOException;
import java.lang.management.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;

/** One input, played from fresh classes until the program's last thread ends. */
final class Run {
    private static final int POLL_MILLIS = 10;
    private static final int UNWIND_MILLIS = 100;
    /** On a busy machine a run may take this many times its limit, if it gets too little of the CPU. */
    private static final int PATIENCE = 5;

    private static final int STACK_READ = 1024;
    /** An endless recursion takes seconds to fill the stack and unwind it. */
    private static final int OVERFLOW_MILLIS = 3000;

    /** Given up when the heap is full, so that the crash can still be reported. */
    private static volatile byte[] reserve = new byte[8 << 20];

    private static final ThreadGroup GROUP = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            Judge.run.threadFailed(thrown);
        }
    };

    /** Unwinds a thread whose run is over. Nothing that it does on the way counts. */
    static final class Ended extends Error {
        Ended() {
            super(null, null, false, false);
        }
    }

    final Streams streams;
    final Notes notes = new Notes();
    final Queue<Thread> hooks = new ConcurrentLinkedQueue<>();
    volatile Ending ending;
    byte[] output = {};

    private final Program program;
    private final Recorder recorder;
    private final int maxOutput;
    private final Thread[] threads = new Thread[256];
    private volatile Ending threadCrash;
    /** The time-out that stands unless the stack overflows. */
    private volatile Ending overdue;
    private List<StackTraceElement> deep = Collections.emptyList();

    Run(Program program, byte[] input, Recorder recorder, int maxOutput) {
        this.program = program;
        this.recorder = recorder;
        this.maxOutput = maxOutput;
        streams = new Streams(input);
    }

    /** Reports whether the JVM is fit for another run. No thread can be stopped, so one left over spoils it. */
    boolean play(long limitMillis) throws IOException, InterruptedException {
        Judge.run = this;
        Recorder.active = recorder;
        streams.install();
        ClassLoader loader = program.new Loader();
        Thread main = new Thread(GROUP, () -> callMain(loader), "main");
        main.setContextClassLoader(loader);
        main.start();
        supervise(limitMillis);

        Thread left = living(true);
        if (left != null && !ending.kind.equals("timeout")) {
            left.join(UNWIND_MILLIS);
        }
        streams.delete();
        return living(true) == null && reserve != null;
    }

    private void callMain(ClassLoader loader) {
        try {
            Class<?> type = Class.forName(program.mainClass, true, loader);
            Method main = mainOf(type);
            main.setAccessible(true);
            Object self = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                self = constructor.newInstance();
            }
            main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException wrapper) {
            crash(wrapper.getCause());
        } catch (Throwable thrown) {
            crash(thrown);
        }
    }

    private static Method mainOf(Class<?> start) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> type = start; type != null; type = type.getSuperclass()) {
                try {
                    return type.getDeclaredMethod("main", parameters);
                } catch (NoSuchMethodException inherited) {
                    continue;
                }
            }
        }
        throw new NoSuchMethodException("main");
    }

    private void supervise(long limit) throws InterruptedException {
        long start = System.nanoTime();
        long recording = 0; // time spent on the trace, which is not held against the program
        while (ending == null) {
            try {
                Thread running = living(false);
                if (running == null && !startHooks()) {
                    // A judge sees no crash in another thread, but only that the answer is missing.
                    boolean failed = threadCrash != null && streams.printed() == 0;
                    end(failed ? threadCrash : new Ending("finished", ""), true);
                } else if (running != null) {
                    running.join(POLL_MILLIS);
                }
                long elapsed = (System.nanoTime() - start) / 1_000_000;
                if (recorder != null && !recorder.isStopped()) {
                    recording = elapsed;
                    if (isOverdue(elapsed, limit)) {
                        recorder.cut();
                    }
                } else if (isOverdue(elapsed, limit + recording + (overdue == null ? 0 : OVERFLOW_MILLIS))) {
                    timeOut();
                }
                if (streams.printed() > maxOutput) {
                    end(new Ending("flooded", "").at(program.own(busiestStack())), false);
                }
            } catch (OutOfMemoryError full) {
                // The program is about to meet the same error, with its own line.
                reserve = null;
            }
        }
    }

    private void timeOut() {
        if (overdue == null) {
            StackTraceElement[] stack = busiestStack();
            overdue = new Ending("timeout", "").at(program.own(stack));
            if (stack.length == STACK_READ) {
                deep = program.own(stack);
                return;
            }
        }
        if (!deep.isEmpty()) {
            notes.add("deep", Ending.recursion(deep).get(0).getLineNumber(), "");
        }
        end(overdue, false);
    }

    private boolean isOverdue(long elapsed, long limit) {
        if (elapsed <= limit || living(false) == null) {
            return false;
        }
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long used = 0;
        boolean working = false;
        for (int i = GROUP.enumerate(threads) - 1; i >= 0; i--) {
            used += Math.max(clock.getThreadCpuTime(threads[i].getId()), 0) / 1_000_000;
            working |= threads[i].getState() == Thread.State.RUNNABLE;
        }
        return used > limit || elapsed > (working ? PATIENCE : 2) * limit;
    }

    private Thread living(boolean orDaemon) {
        for (int i = GROUP.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].isAlive() && (orDaemon || !threads[i].isDaemon())) {
                return threads[i];
            }
        }
        return null;
    }

    /** Thread.getStackTrace would copy all of a stack, which may have millions of frames. */
    private StackTraceElement[] busiestStack() {
        StackTraceElement[] best = {};
        for (int i = GROUP.enumerate(threads) - 1; i >= 0; i--) {
            ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(threads[i].getId(), STACK_READ);
            if (info == null || program.own(info.getStackTrace()).isEmpty()) {
                continue;
            }
            if (best.length == 0 || info.getThreadState() == Thread.State.RUNNABLE) {
                best = info.getStackTrace();
            }
        }
        return best;
    }

    private boolean startHooks() {
        boolean any = !hooks.isEmpty();
        for (Thread hook; (hook = hooks.poll()) != null; ) {
            hook.start();
        }
        return any;
    }

    void exit(int status, boolean runHooks) {
        for (Thread hook; runHooks && (hook = hooks.poll()) != null; ) {
            hook.run();
        }
        Ending exited = status == 0 ? new Ending("finished", "")
            : new Ending("crashed", "System.exit(" + status + ")").at(here());
        end(exited, true);
        throw new Ended();
    }

    private void crash(Throwable thrown) {
        spare(thrown);
        if (ending == null) {
            end(Ending.crash(thrown, program), true);
        }
    }

    private void threadFailed(Throwable thrown) {
        spare(thrown);
        if (ending == null && threadCrash == null) {
            threadCrash = Ending.crash(thrown, program);
        }
    }

    /** Only a JVM's first few OutOfMemoryErrors have a stack, so it is not used again. */
    private static void spare(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError) {
            reserve = null;
        }
    }

    /** Ends the run for a fault that is not the program's, such as a full disk. */
    Error broken(IOException failure) {
        end(new Ending("broken", failure.toString()), false);
        return new Ended();
    }

    /** The first ending counts. */
    private synchronized void end(Ending how, boolean stateIsReadable) {
        if (ending != null) {
            return;
        }
        if (overdue != null && !how.kind.equals("crashed")) {
            how = overdue;
        }
        if (recorder != null) {
            recorder.finish(stateIsReadable);
        }
        try {
            if (streams.printed() > maxOutput && !how.kind.equals("flooded")) {
                how = new Ending("flooded", "");
            }
            output = streams.seal(notes);
        } catch (IOException failure) {
            how = new Ending("broken", failure.toString());
        }
        if (how.kind.equals("finished")) {
            how.detail = Wire.text(streams.errors.bytes());
            if (!streams.inputUsed()) {
                notes.add("unread", 0, "");
            }
        }
        ending = how;
    }

    private List<StackTraceElement> here() {
        return program.own(new Throwable().getStackTrace());
    }

    /** The user's line that the calling thread is on, or 0. */
    int line() {
        List<StackTraceElement> stack = here();
        return stack.isEmpty() ? 0 : stack.get(0).getLineNumber();
    }
}
