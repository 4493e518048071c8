package kankanhost;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;
import javax.lang.model.element.*;

/**
 * Adds the calls to Frame that record a trace. A local is reported where it is assigned, so none
 * is read before Java allows it, and nothing is put after a statement that may not complete.
 */
final class Instrumenter extends TreePathScanner<Void, Void> {
    private static final String FRAME = "kankanhost.Frame";

    private final Compilation code;
    private final Edits edits;
    private final Outline outline;
    private final Map<Element, Integer> locals = new HashMap<>();
    private final Map<Tree, Integer> turns = new HashMap<>();
    private final Set<Tree> announced = new HashSet<>();
    private int function; // 0 where nothing is traced, as in a field's initialiser
    private int parent;
    private boolean inSwitchExpression;

    Instrumenter(Compilation code, Edits edits, Outline outline) {
        this.code = code;
        this.edits = edits;
        this.outline = outline;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree == null) {
            return null;
        }
        int outerFunction = function;
        int outerParent = parent;
        boolean outerSwitch = inSwitchExpression;
        if (tree instanceof ClassTree || tree instanceof LambdaExpressionTree) {
            function = 0;
        }
        // Named by text, since Java 8 has no such kind.
        inSwitchExpression |= tree.getKind().name().equals("SWITCH_EXPRESSION");
        if (function != 0 && code.isWritten(tree)) {
            TreePath path = new TreePath(getCurrentPath(), tree);
            if (isStep(path)) {
                step(path);
            }
            assignment(path);
        }
        super.scan(tree, none);
        function = outerFunction;
        parent = outerParent;
        inSwitchExpression = outerSwitch;
        return null;
    }

    @Override
    public Void visitVariable(VariableTree tree, Void none) {
        Tree owner = getCurrentPath().getParentPath().getLeaf();
        Element element = code.trees.getElement(getCurrentPath());
        if (owner instanceof ClassTree && element != null && outline.field((VariableElement) element)) {
            // Reading a static field sooner would initialise its class out of turn.
            if (element.getModifiers().contains(Modifier.STATIC) && announced.add(owner)) {
                // The class of a compact source file has no name to go by.
                String type = "java.lang.invoke.MethodHandles.lookup().lookupClass()";
                wrap(tree, "static final boolean $kankan = " + FRAME + ".loaded(" + type + "); ", "");
            }
        }
        return super.visitVariable(tree, none);
    }

    @Override
    public Void visitBlock(BlockTree block, Void none) {
        TreePath owner = getCurrentPath().getParentPath();
        Tree leaf = owner.getLeaf();
        if (leaf instanceof MethodTree) {
            MethodTree method = (MethodTree) leaf;
            boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
            Tree heading = method.getReturnType() != null ? method.getReturnType() : method;
            return function(block, heading, method.getParameters(), !isStatic);
        }
        if (leaf instanceof LambdaExpressionTree) {
            return function(block, leaf, ((LambdaExpressionTree) leaf).getParameters(), false);
        }
        if (leaf instanceof ClassTree) {
            return function(block, block, Collections.emptyList(), !block.isStatic());
        }
        return super.visitBlock(block, none);
    }

    private Void function(BlockTree body, Tree heading, List<? extends VariableTree> parameters, boolean hasThis) {
        if (!code.isWritten(body)) {
            return null;
        }
        List<? extends StatementTree> statements = body.getStatements();
        int first = afterConstructorCall(statements);
        scan(statements.subList(0, first), null);
        statements = statements.subList(first, statements.size());
        if (statements.isEmpty()) {
            return null;
        }
        parent = function = outline.point(0, 'f', code.line(heading));
        inSwitchExpression = false;
        StringBuilder enter = new StringBuilder("final " + FRAME + " " + frame() + " = ");
        enter.append(FRAME + ".enter(" + function + (hasThis ? ", this); " : ", null); "));
        for (VariableTree parameter : parameters) {
            enter.append(declare(getCurrentPath().getParentPath(), parameter, true));
        }
        String thrown = "$thrown" + function;
        String leave = " } catch (final java.lang.Throwable " + thrown + ") { " + call("fail") + "throw " + thrown
            + "; } finally { " + call("leave") + "}";
        edits.wrap(code.start(statements.get(0)), code.end(body) - 1, " " + enter + "try { ", leave);
        return scan(statements, null);
    }

    /** The call of this(...) or super(...) may not be inside a try. */
    private static int afterConstructorCall(List<? extends StatementTree> statements) {
        for (int i = 0; i < statements.size(); i++) {
            Tree statement = statements.get(i);
            Tree call = statement instanceof ExpressionStatementTree
                ? ((ExpressionStatementTree) statement).getExpression() : null;
            if (call instanceof MethodInvocationTree) {
                Tree callee = ((MethodInvocationTree) call).getMethodSelect();
                Object name = callee instanceof MemberSelectTree ? ((MemberSelectTree) callee).getIdentifier() : callee;
                if (name.toString().equals("this") || name.toString().equals("super")) {
                    return i + 1;
                }
            }
        }
        return 0;
    }

    /** Leaves out declarations and statements in a heading, such as that of a for. */
    private static boolean isStep(TreePath path) {
        Tree tree = path.getLeaf();
        Tree owner = path.getParentPath().getLeaf();
        boolean acts = tree instanceof StatementTree && !(tree instanceof BlockTree
            || tree instanceof EmptyStatementTree || tree instanceof LabeledStatementTree);
        return acts && (owner instanceof BlockTree || owner instanceof CaseTree || owner instanceof IfTree
            || owner instanceof LabeledStatementTree || tree == bodyOf(owner));
    }

    private void step(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof VariableTree) {
            declaration(path);
            return;
        }
        int writes = writes(path);
        int point = outline.point(parent, kindOf(tree), code.line(tree));
        String before = call("step", point, writes);
        if (tree instanceof ContinueTree) {
            TreePath loop = loopOf(path);
            if (closingTest(loop.getLeaf()) == null) {
                before += call("turned", turns.get(loop.getLeaf()), writes(loop));
            }
        }
        // A label must stay on its loop.
        TreePath whole = path;
        while (whole.getParentPath().getLeaf() instanceof LabeledStatementTree) {
            whole = whole.getParentPath();
        }
        // Needless braces would end the scope of a pattern's variable.
        boolean braces = !holdsMany(whole.getParentPath().getLeaf());
        wrap(whole.getLeaf(), braces ? "{ " + before : before, braces ? " }" : "");
        parent = point;
        if (bodyOf(tree) != null) {
            turn(path, writes);
        }
    }

    /** In "int a = 1, b = 2;" each name is a tree, and all start at the same place. */
    private void declaration(TreePath path) {
        Tree owner = path.getParentPath().getLeaf();
        List<VariableTree> names = new ArrayList<>();
        for (Tree other : statementsOf(owner)) {
            if (other instanceof VariableTree && code.start(other) == code.start(path.getLeaf())) {
                names.add((VariableTree) other);
            }
        }
        if (names.get(0) != path.getLeaf()) {
            return;
        }
        int writes = Writes.NONE;
        StringBuilder after = new StringBuilder(" ");
        for (VariableTree name : names) {
            writes |= writes(new TreePath(path.getParentPath(), name));
            after.append(declare(path.getParentPath(), name, name.getInitializer() != null));
        }
        parent = outline.point(parent, 's', code.line(path.getLeaf()));
        int end = code.end(names.get(names.size() - 1));
        edits.wrap(code.start(path.getLeaf()), end, call("step", parent, writes), after.toString());
    }

    private void turn(TreePath path, int headingWrites) {
        Tree loop = path.getLeaf();
        parent = outline.point(parent, 't', code.line(loop));
        turns.put(loop, parent);
        StringBuilder before = new StringBuilder("{ ");
        if (loop instanceof EnhancedForLoopTree) {
            before.append(declare(path, ((EnhancedForLoopTree) loop).getVariable(), true));
        } else if (loop instanceof ForLoopTree) {
            for (Tree start : ((ForLoopTree) loop).getInitializer()) {
                if (start instanceof VariableTree) {
                    VariableTree counter = (VariableTree) start;
                    before.append(declare(path, counter, counter.getInitializer() != null));
                }
            }
        }
        before.append(call("step", parent, Writes.NONE));
        if (closingTest(loop) != null) {
            wrap(bodyOf(loop), before.toString(), " }");
            wrap(closingTest(loop), frame() + ".turned(" + parent + ", " + headingWrites + ") && (", ")");
            return;
        }
        // To the compiler, what follows "if (true)" can be reached even if the body always jumps.
        wrap(bodyOf(loop), before + "if (true) { ", " } " + call("turned", parent, headingWrites) + "}");
    }

    /**
     * A do loop whose body never completes may end a method, so nothing can be put after that body.
     * Returns the test that ends its turns instead, or null for other loops and for "while (true)".
     */
    private static Tree closingTest(Tree loop) {
        Tree test = loop instanceof DoWhileLoopTree ? ((DoWhileLoopTree) loop).getCondition() : null;
        while (test instanceof ParenthesizedTree) {
            test = ((ParenthesizedTree) test).getExpression();
        }
        boolean endless = test instanceof LiteralTree && Boolean.TRUE.equals(((LiteralTree) test).getValue());
        return endless ? null : test;
    }

    /** Numbers a local, and returns the statement that reports it if it has a value. */
    private String declare(TreePath owner, VariableTree variable, boolean assigned) {
        Element element = code.trees.getElement(new TreePath(owner, variable));
        int id = outline.local(function, element);
        if (id == 0) {
            return "";
        }
        locals.put(element, id);
        return assigned ? call("set", id, variable.getName()) : "";
    }

    /** Turns "i++" into "frame.after(i++, ID, i)", which has the same type and value. */
    private void assignment(TreePath path) {
        Tree target = Effects.target(path.getLeaf());
        if (target instanceof IdentifierTree) {
            Integer id = locals.get(code.trees.getElement(new TreePath(path, target)));
            if (id != null) {
                Name name = ((IdentifierTree) target).getName();
                wrap(path.getLeaf(), frame() + ".after(", ", " + id + ", " + name + ")");
            }
        }
    }

    /** The statement around a switch expression goes on after the statements inside it. */
    private int writes(TreePath path) {
        return inSwitchExpression ? Writes.ALL : Effects.writes(code, path);
    }

    private static TreePath loopOf(TreePath jump) {
        Name label = ((ContinueTree) jump.getLeaf()).getLabel();
        TreePath loop = null;
        for (TreePath path = jump; ; path = path.getParentPath()) {
            Tree tree = path.getLeaf();
            if (bodyOf(tree) != null) {
                loop = path;
            }
            boolean named = tree instanceof LabeledStatementTree
                && ((LabeledStatementTree) tree).getLabel().equals(label);
            if (label == null ? loop != null : named) {
                return loop;
            }
        }
    }

    /** Returns null for what is not a loop. */
    static StatementTree bodyOf(Tree tree) {
        switch (tree.getKind()) {
            case FOR_LOOP: return ((ForLoopTree) tree).getStatement();
            case ENHANCED_FOR_LOOP: return ((EnhancedForLoopTree) tree).getStatement();
            case WHILE_LOOP: return ((WhileLoopTree) tree).getStatement();
            case DO_WHILE_LOOP: return ((DoWhileLoopTree) tree).getStatement();
            default: return null;
        }
    }

    private static char kindOf(Tree tree) {
        switch (tree.getKind().name()) {
            case "IF": case "SWITCH": case "TRY": case "SYNCHRONIZED": return 'b';
            case "BREAK": case "CONTINUE": case "RETURN": case "YIELD": return 'j';
            default: return bodyOf(tree) != null ? 'l' : 's';
        }
    }

    private static boolean holdsMany(Tree owner) {
        return statementsOf(owner) != null;
    }

    /** Returns null for what holds a single statement, such as "case 1 ->". */
    private static List<? extends StatementTree> statementsOf(Tree owner) {
        if (owner instanceof BlockTree) {
            return ((BlockTree) owner).getStatements();
        }
        return owner instanceof CaseTree ? ((CaseTree) owner).getStatements() : null;
    }

    private String frame() {
        return "$frame" + function;
    }

    private String call(String method, Object... arguments) {
        StringJoiner call = new StringJoiner(", ", frame() + "." + method + "(", "); ");
        for (Object argument : arguments) {
            call.add(argument.toString());
        }
        return call.toString();
    }

    private void wrap(Tree tree, String before, String after) {
        edits.wrap(code.start(tree), code.end(tree), " " + before, after);
    }
}
