package kankanhost;

import java.io.*;
import java.util.*;

/** Plays inputs one after another, each as if in a JVM of its own. */
public final class Host {
    private static final String SCRATCH = "kankan-file-";
    private static int files;

    /** A request is: watch or run, the program if it is new here, input, time, and the limits of each. */
    public static void main(String[] args) throws Exception {
        PrintStream log = System.err;
        try {
            serve(new Wire());
        } catch (Throwable failure) {
            failure.printStackTrace(log);
        } finally {
            // The program's threads may still be running.
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve(Wire wire) throws Exception {
        Map<String, Program> programs = new HashMap<>();
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        wire.send("ready");
        for (List<byte[]> request; (request = wire.receive()) != null; ) {
            String mode = Wire.text(request.get(0));
            if (request.get(1).length > 0) {
                programs.put(mode, Program.unpack(request.get(1)));
            }
            Program program = programs.get(mode);
            Recorder recorder = null;
            if (mode.equals("watch")) {
                TraceText text = new TraceText(Wire.number(request.get(6)), Wire.number(request.get(7)));
                recorder = new Recorder(program, Wire.number(request.get(5)), text);
            }
            System.setProperties((Properties) properties.clone());
            Locale.setDefault(locale);
            Thread.setDefaultUncaughtExceptionHandler(null);

            Run run = new Run(program, request.get(2), recorder, Wire.number(request.get(4)));
            boolean reusable = run.play(Wire.number(request.get(3)));
            byte[] trace = recorder == null ? new byte[0] : recorder.trace();
            wire.send(run.ending.kind, run.output, run.ending.detail, run.ending.lines(), run.notes, trace, reusable);
            if (!reusable) {
                return;
            }
        }
    }

    static synchronized File scratchFile() {
        return new File(SCRATCH + ++files);
    }

    static boolean isScratch(String name) {
        return name.contains(SCRATCH);
    }
}
