package kankanhost;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * Tells what a statement itself may change besides its locals, so that the recorder need look
 * at little after it. Nested statements answer for themselves.
 */
final class Effects extends TreePathScanner<Void, Void> {
    private static final Set<String> PURE_CLASSES = Habits.names("java.lang.",
        "Math Integer Long Double Boolean Enum", "java.util.", "StringTokenizer Scanner");
    private static final Set<String> PURE_METHODS = Habits.names("",
        "get getFirst getLast getKey getValue getOrDefault peek peekFirst peekLast size length isEmpty"
        + " contains containsKey indexOf charAt equals compareTo clone copyOf readLine");

    private final Compilation code;
    private final Tree root;
    private int writes;

    private Effects(Compilation code, Tree root) {
        this.code = code;
        this.root = root;
    }

    static int writes(Compilation code, TreePath statement) {
        Effects effects = new Effects(code, statement.getLeaf());
        effects.scan(statement, null);
        return effects.writes;
    }

    /** The variable or element that a tree assigns to, or null. */
    static ExpressionTree target(Tree tree) {
        ExpressionTree target = null;
        if (tree instanceof AssignmentTree) {
            target = ((AssignmentTree) tree).getVariable();
        } else if (tree instanceof CompoundAssignmentTree) {
            target = ((CompoundAssignmentTree) tree).getVariable();
        } else if (tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT")) {
            target = ((UnaryTree) tree).getExpression();
        }
        while (target instanceof ParenthesizedTree) {
            target = ((ParenthesizedTree) target).getExpression();
        }
        return target;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree == null || tree instanceof BlockTree || isArm(tree)) {
            return null;
        }
        ExpressionTree target = target(tree);
        if (target != null) {
            writes |= memoryOf(target);
        }
        return super.scan(tree, none);
    }

    private boolean isArm(Tree tree) {
        if (root instanceof IfTree) {
            return tree instanceof StatementTree;
        }
        return tree == Instrumenter.bodyOf(root);
    }

    private int memoryOf(Tree target) {
        if (target instanceof ArrayAccessTree) {
            boolean number = code.trees.getTypeMirror(new TreePath(getCurrentPath(), target)).getKind().isPrimitive();
            return number ? Writes.NUMBER_ARRAYS : Writes.OBJECT_ARRAYS;
        }
        Element variable = element(target);
        if (!variable.getKind().isField()) {
            return Writes.NONE;
        }
        return variable.getModifiers().contains(Modifier.STATIC) ? Writes.STATICS : Writes.FIELDS;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void none) {
        Element constructor = code.trees.getElement(getCurrentPath());
        Tree type = constructor == null ? null : code.trees.getTree(constructor.getEnclosingElement());
        if (tree.getClassBody() != null || type instanceof ClassTree && buildsUnseen((ClassTree) type)) {
            writes = Writes.ALL;
        }
        return super.visitNewClass(tree, none);
    }

    /** Initialisers of fields and the arguments of this(...) and super(...) are not traced. */
    private static boolean buildsUnseen(ClassTree type) {
        int constructors = 0;
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree && ((VariableTree) member).getInitializer() != null) {
                return true;
            }
            if (member instanceof MethodTree && ((MethodTree) member).getReturnType() == null) {
                constructors++;
            }
        }
        return constructors > 1 || type.getExtendsClause() != null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, Void none) {
        if (!isQuiet(element(tree.getMethodSelect()))) {
            writes = Writes.ALL;
        }
        return super.visitMethodInvocation(tree, none);
    }

    /** A user's method reports its own changes, unless an untraced lambda may stand for it. */
    private boolean isQuiet(Element method) {
        if (method == null) {
            return false;
        }
        String owner = method.getEnclosingElement().toString();
        if (!owner.startsWith("java.") && code.trees.getTree(method) != null) {
            return !method.getModifiers().contains(Modifier.ABSTRACT);
        }
        if (owner.startsWith("java.util.function.")) {
            return false;
        }
        return PURE_CLASSES.contains(owner) || PURE_METHODS.contains(method.getSimpleName().toString());
    }

    private Element element(Tree tree) {
        return code.trees.getElement(new TreePath(getCurrentPath(), tree));
    }
}
