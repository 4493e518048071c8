package kankanhost;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Finds the class that a program starts in, and what a judge would dislike about its name. */
final class Entry extends TreePathScanner<Void, Void> {
    /** From Java 25, main need not be public or static, nor take arguments. */
    private static final boolean ANY_MAIN = SourceVersion.latest().ordinal() >= 25;

    private final Compilation code;
    private TypeElement best;
    private int line;

    Entry(Compilation code) {
        this.code = code;
    }

    /** Returns the class's binary name, or null if none has a main. */
    String find(Notes notes) {
        scan(code.unit, null);
        if (best == null) {
            return null;
        }
        Tree packageName = code.unit.getPackageName();
        if (packageName != null) {
            notes.add("package", code.line(packageName), "");
        }
        if (!suitsJudges(best)) {
            notes.add("class", line, best.getSimpleName().toString());
        }
        return code.task.getElements().getBinaryName(best).toString();
    }

    @Override
    public Void visitClass(ClassTree tree, Void none) {
        TypeElement type = (TypeElement) code.trees.getElement(getCurrentPath());
        if (type != null && hasMain(type) && (best == null || rank(type) > rank(best))) {
            best = type;
            line = code.line(tree);
        }
        return super.visitClass(tree, none);
    }

    private boolean hasMain(TypeElement type) {
        for (ExecutableElement method : ElementFilter.methodsIn(code.task.getElements().getAllMembers(type))) {
            if (method.getSimpleName().contentEquals("main") && canStart(method)) {
                return true;
            }
        }
        return false;
    }

    private boolean canStart(ExecutableElement main) {
        List<? extends VariableElement> parameters = main.getParameters();
        boolean takesStrings = parameters.size() == 1
            && parameters.get(0).asType().toString().matches("java\\.lang\\.String(\\[]|\\.\\.\\.)");
        Set<Modifier> modifiers = main.getModifiers();
        if (main.getReturnType().getKind() != TypeKind.VOID) {
            return false;
        }
        if (ANY_MAIN) {
            return !modifiers.contains(Modifier.PRIVATE) && (takesStrings || parameters.isEmpty());
        }
        return takesStrings && modifiers.contains(Modifier.PUBLIC) && modifiers.contains(Modifier.STATIC);
    }

    private static int rank(TypeElement type) {
        int rank = suitsJudges(type) ? 4 : 0;
        rank += type.getNestingKind().isNested() ? 0 : 2;
        return rank + (type.getModifiers().contains(Modifier.PUBLIC) ? 1 : 0);
    }

    private static boolean suitsJudges(TypeElement type) {
        Name name = type.getSimpleName();
        return !type.getNestingKind().isNested() && (name.contentEquals("Main") || name.contentEquals("Solution"));
    }
}
