package kankanhost;

import java.io.*;
import java.util.*;
import javax.tools.*;

/** Compiles the user's source twice: first to be run, and then, while runs go on, to be watched. */
public final class Builder {
    private final Wire wire = new Wire();
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);

    public static void main(String[] args) throws IOException {
        Builder builder = new Builder();
        try {
            builder.build(Wire.text(builder.wire.receive().get(0)));
        } catch (Compilation.Failure failure) {
            builder.wire.send("error", failure.line, failure.getMessage(), System.getProperty("java.version"));
        }
    }

    private void build(String source) throws IOException, Compilation.Failure {
        Compilation original = compile(source);
        Notes notes = new Notes();
        Program plain = new Program();
        plain.mainClass = new Entry(original).find(notes);
        if (plain.mainClass == null) {
            wire.send("no-main");
            return;
        }
        Edits edits = new Edits(source);
        new Habits(original, edits, notes).adapt();
        String adapted = edits.apply();

        Outline outline = new Outline(original);
        String instrumented = instrument(original, edits, outline);

        plain.classes.putAll((adapted.equals(source) ? original : compile(adapted)).generate());
        wire.send("built", plain.pack(), notes);
        if (instrumented == null) {
            return;
        }
        Program watched = new Program();
        watched.mainClass = plain.mainClass;
        watched.fields.putAll(outline.fields);
        watched.classes.putAll(compile(instrumented).generate());
        wire.send("built", watched.pack(), outline);
    }

    /** Returns null for a program too odd to be watched, which can still be run. */
    private static String instrument(Compilation code, Edits edits, Outline outline) {
        try {
            new Instrumenter(code, edits, outline).scan(code.unit, null);
            return edits.apply();
        } catch (RuntimeException | StackOverflowError odd) {
            odd.printStackTrace();
            return null;
        }
    }

    private Compilation compile(String source) throws IOException, Compilation.Failure {
        return new Compilation(compiler, files, source);
    }
}
