package kankanhost;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/** Sends to Judge whatever would reach past one run: exits, descriptors and named files. */
final class Habits extends TreePathScanner<Void, Void> {
    private static final String JUDGE = "kankanhost.Judge.";
    private static final Set<String> READERS = names("java.io.", "FileInputStream FileReader RandomAccessFile",
        "java.nio.file.Files.", "readAllBytes readAllLines readString lines newBufferedReader newInputStream size",
        "java.nio.", "file.Files.newByteChannel channels.FileChannel.open");
    private static final Set<String> WRITERS = names("java.io.", "FileOutputStream FileWriter PrintStream PrintWriter",
        "java.nio.file.Files.", "write writeString newBufferedWriter newOutputStream");
    private static final Set<String> FILES = names("java.", "io.File nio.file.Path");
    private static final Set<String> BUFFERS = names("java.io.",
        "BufferedWriter PrintWriter OutputStreamWriter BufferedOutputStream");
    private static final Set<String> RUNTIME = names("java.lang.Runtime.", "exit halt addShutdownHook");
    private static final Set<String> DESCRIPTORS = names("java.io.FileDescriptor.", "in out err");
    private static final Set<String> STATICS = names("java.lang.", "System.exit IO.readln");

    private final Compilation code;
    private final Edits edits;
    private final Notes notes;
    private NewClassTree buffer;
    private boolean flushes;

    Habits(Compilation code, Edits edits, Notes notes) {
        this.code = code;
        this.edits = edits;
        this.notes = notes;
    }

    void adapt() {
        scan(code.unit, null);
        if (buffer != null && !flushes) {
            notes.add("unflushed", code.line(buffer), buffer.getIdentifier().toString());
        }
    }

    @Override
    public Void visitImport(ImportTree tree, Void none) {
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void none) {
        Element type = element(tree.getIdentifier());
        String name = type == null ? "" : type.toString();
        if (buffer == null && BUFFERS.contains(name)) {
            buffer = tree;
        }
        // A printer's second argument can make it flush by itself.
        flushes |= name.startsWith("java.io.Print") && tree.getArguments().size() > 1;
        redirect(name, tree.getArguments());
        return super.visitNewClass(tree, none);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
        ExpressionTree select = tree.getMethodSelect();
        Element method = element(select);
        String name = fullName(method);
        flushes |= name.endsWith(".flush") || name.endsWith(".close") && !name.matches(".*(Reader|Scanner).*");
        if (STATICS.contains(name) || RUNTIME.contains(name)) {
            replace(select, JUDGE + method.getSimpleName());
        } else {
            // A user's subclass of a stream names its file in super(...).
            redirect(name.replace(".<init>", ""), tree.getArguments());
            return super.visitMethodInvocation(tree, none);
        }
        return scan(tree.getArguments(), none);
    }

    @Override
    public Void visitMemberReference(MemberReferenceTree tree, Void none) {
        String name = fullName(code.trees.getElement(getCurrentPath()));
        flushes |= name.endsWith(".flush") || name.endsWith(".close");
        if (STATICS.contains(name)) {
            replace(tree, "kankanhost.Judge::" + tree.getName());
            return null;
        }
        return super.visitMemberReference(tree, none);
    }

    @Override
    public Void visitTry(TryTree tree, Void none) {
        flushes |= !tree.getResources().isEmpty();
        return super.visitTry(tree, none);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void none) {
        return replaceDescriptor(tree, tree.getIdentifier()) ? null : super.visitMemberSelect(tree, none);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void none) {
        replaceDescriptor(tree, tree.getName());
        return null;
    }

    private boolean replaceDescriptor(Tree tree, Name name) {
        boolean found = DESCRIPTORS.contains("java.io.FileDescriptor." + name)
            && DESCRIPTORS.contains(fullName(code.trees.getElement(getCurrentPath())));
        if (found) {
            replace(tree, JUDGE + name + "()");
        }
        return found;
    }

    /** Passes the file that is the first argument of a call through Judge. */
    private void redirect(String callee, List<? extends ExpressionTree> arguments) {
        boolean scanner = callee.equals("java.util.Scanner");
        boolean reads = scanner || READERS.contains(callee);
        if (arguments.isEmpty() || !reads && !WRITERS.contains(callee) || !code.isWritten(arguments.get(0))) {
            return;
        }
        Tree file = arguments.get(0);
        String type = typeOf(file);
        // A Scanner reads a string itself, and not the file of that name.
        if (FILES.contains(type) || type.equals("java.lang.String") && !scanner) {
            edits.wrap(code.start(file), code.end(file), JUDGE + (reads ? "reading(" : "writing("), ")");
        }
    }

    private String typeOf(Tree tree) {
        Element type = code.task.getTypes().asElement(code.trees.getTypeMirror(new TreePath(getCurrentPath(), tree)));
        return String.valueOf(type);
    }

    private void replace(Tree tree, String text) {
        edits.replace(code.start(tree), code.end(tree), text);
    }

    private Element element(Tree child) {
        return code.trees.getElement(new TreePath(getCurrentPath(), child));
    }

    private static String fullName(Element member) {
        return member == null ? "" : member.getEnclosingElement() + "." + member.getSimpleName();
    }

    /** Takes pairs of a prefix and the words that follow it. */
    static Set<String> names(String... pairs) {
        Set<String> names = new HashSet<>();
        for (int i = 0; i < pairs.length; i += 2) {
            for (String word : pairs[i + 1].split(" ")) {
                names.add(pairs[i] + word);
            }
        }
        return names;
    }
}
