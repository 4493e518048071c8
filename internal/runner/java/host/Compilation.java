package kankanhost;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.util.*;
import javax.tools.*;

/** One source, parsed and typed by the JDK's compiler, all in memory. */
final class Compilation {
    // Inline concatenation saves each run from linking its call sites, which takes milliseconds.
    private static final List<String> OPTIONS =
        Arrays.asList("-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

    final JavacTask task;
    final Trees trees;
    final CompilationUnitTree unit;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, byte[]> classes = new HashMap<>();

    /** The source does not compile. */
    static final class Failure extends Exception {
        final long line;

        Failure(long line, String message) {
            super(message);
            this.line = Math.max(line, 0);
        }
    }

    Compilation(JavaCompiler compiler, JavaFileManager files, String source) throws IOException, Failure {
        task = (JavacTask) compiler.getTask(new StringWriter(), new Memory(files), diagnostics,
            OPTIONS, null, Collections.singleton(new Source(source)));
        trees = Trees.instance(task);
        unit = task.parse().iterator().next();
        check();
        task.analyze();
        check();
    }

    /** Generating rewrites the trees, so it comes last. */
    Map<String, byte[]> generate() throws IOException, Failure {
        task.generate();
        check();
        return classes;
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    int line(Tree tree) {
        return (int) unit.getLineMap().getLineNumber(Math.max(start(tree), 0));
    }

    /** Tells the user's code from what the compiler adds, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return start(tree) >= 0 && end(tree) > start(tree);
    }

    private void check() throws Failure {
        for (Diagnostic<?> found : diagnostics.getDiagnostics()) {
            if (found.getKind() == Diagnostic.Kind.ERROR) {
                throw new Failure(found.getLineNumber(), found.getMessage(Locale.ROOT));
            }
        }
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(String text) {
            super(URI.create("source:///Main.java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
        }

        /** A public class may have any name, whatever its file is called. */
        @Override
        public boolean isNameCompatible(String name, Kind kind) {
            return kind == Kind.SOURCE && !name.endsWith("-info");
        }
    }

    private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
        Memory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location place, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
