package kankanhost;

import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.*;
import javax.lang.model.util.Types;

/** Numbers the points and variables of a source. Its text is the declarations that begin a trace. */
final class Outline {
    /** The trace's ID of each field, by "CLASS.FIELD". */
    final Map<String, Integer> fields = new HashMap<>();

    private final Compilation code;
    private final StringBuilder declarations = new StringBuilder();
    private int points;
    private int variables;

    Outline(Compilation code) {
        this.code = code;
    }

    int point(int parent, char kind, int line) {
        declarations.append("p " + ++points + " " + parent + " " + kind + " " + line + "\n");
        return points;
    }

    /** Returns 0 for a variable that holds no state. */
    int variable(int function, Element variable) {
        if (variable == null || variable.getSimpleName().length() == 0 || !holdsState(variable.asType())) {
            return 0;
        }
        declarations.append("v " + ++variables + " " + function + " " + variable.getSimpleName() + "\n");
        return variables;
    }

    /** Reports whether the field is one to watch. */
    boolean field(VariableElement field) {
        boolean constant = field.getKind() == ElementKind.ENUM_CONSTANT || field.getConstantValue() != null;
        int id = constant ? 0 : variable(0, field);
        if (id != 0) {
            Name owner = code.task.getElements().getBinaryName((TypeElement) field.getEnclosingElement());
            fields.put(owner + "." + field.getSimpleName(), id);
        }
        return id != 0;
    }

    private boolean holdsState(TypeMirror type) {
        Types types = code.task.getTypes();
        if (type.getKind() == TypeKind.ARRAY) {
            return holdsState(((ArrayType) type).getComponentType());
        }
        if (type.getKind() != TypeKind.DECLARED) {
            return true;
        }
        Element named = types.asElement(type);
        if (code.trees.getTree(named) != null || named.getKind() == ElementKind.ENUM) {
            return true;
        }
        try {
            String name = code.task.getElements().getBinaryName((TypeElement) named).toString();
            return Snapshot.holdsState(Class.forName(name, false, null));
        } catch (ClassNotFoundException local) {
            return true;
        }
    }

    @Override
    public String toString() {
        return declarations.toString();
    }
}
