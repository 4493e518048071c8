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
    private final Map<String, Integer> locals = new HashMap<>();
    private final Map<Element, Integer> members = new LinkedHashMap<>();
    private int points;
    private int variables;

    Outline(Compilation code) {
        this.code = code;
    }

    int point(int parent, char kind, int line) {
        declarations.append("p " + ++points + " " + parent + " " + kind + " " + line + "\n");
        return points;
    }

    /** Returns 0 for one that holds no state. A function's locals of one name are one variable. */
    int local(int function, Element local) {
        if (local == null || local.getSimpleName().length() == 0 || !holdsState(local.asType())) {
            return 0;
        }
        String key = function + " " + local.getSimpleName();
        if (!locals.containsKey(key)) {
            locals.put(key, ++variables);
            declarations.append("v " + variables + " " + key + "\n");
        }
        return locals.get(key);
    }

    /** Reports whether the field is one to watch. */
    boolean field(VariableElement field) {
        boolean constant = field.getKind() == ElementKind.ENUM_CONSTANT || field.getConstantValue() != null;
        if (constant || !holdsState(field.asType())) {
            return false;
        }
        members.put(field, ++variables);
        fields.put(owner(field) + "." + field.getSimpleName(), variables);
        return true;
    }

    private String owner(Element field) {
        return code.task.getElements().getBinaryName((TypeElement) field.getEnclosingElement()).toString();
    }

    /** Where fields share a name, as a static r does with a Point's, only a sole static keeps it bare. */
    private String nameOf(Element field) {
        for (Element other : members.keySet()) {
            boolean namesake = other != field && other.getSimpleName().equals(field.getSimpleName());
            if (namesake && (isStatic(other) || !isStatic(field))) {
                Name type = field.getEnclosingElement().getSimpleName();
                return (type.length() > 0 ? type : owner(field)) + "." + field.getSimpleName();
            }
        }
        return field.getSimpleName().toString();
    }

    private static boolean isStatic(Element field) {
        return field.getModifiers().contains(Modifier.STATIC);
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
        StringBuilder text = new StringBuilder(declarations);
        for (Map.Entry<Element, Integer> member : members.entrySet()) {
            text.append("v " + member.getValue() + " 0 " + nameOf(member.getKey()) + "\n");
        }
        return text.toString();
    }
}
