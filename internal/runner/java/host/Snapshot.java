package kankanhost;

import java.lang.reflect.*;
import java.util.*;

/**
 * Copies a value into a flat list of ints, which is far quicker to compare than its text.
 * It calls no hashCode, equals or toString of the user's.
 */
final class Snapshot {
    // Each tag is followed by what its comment names.
    static final int NULL = 0;
    static final int INT = 1; // the number
    static final int LONG = 2; // its halves
    static final int DOUBLE = 3; // the halves of its bits
    static final int BOOLEAN = 4; // 0 or 1
    static final int TEXT = 5; // a count, and the characters
    static final int INTS = 6; // a count, and the numbers
    static final int SIGN = 7; // a bracket or another character of the format
    static final int NAME = 8; // an index of names

    private static final int MAX_NUMBERS = 4000;
    private static final int MAX_DEPTH = 6;
    private static final int MAX_ROW = 256;
    private static final String POINT = "java.awt.Point";
    private static final Class<?>[] STATEFUL = {Number.class, Boolean.class, Character.class, CharSequence.class,
        Enum.class, Collection.class, Map.class, Map.Entry.class, BitSet.class};
    private static final RuntimeException TOO_BIG = new RuntimeException();

    final List<String> names = new ArrayList<>();
    /** The Writes that could change the last copy. */
    int madeOf;

    private final int side;
    private final Map<Class<?>, Layout> layouts = new HashMap<>();
    private final Object[] path = new Object[MAX_DEPTH];
    private int[] data = new int[1024];
    private int size;
    private int numbers;

    private enum Form { ARRAY, TEXT, NUMBER, ENUM, LIST, SET, MAP, PAIR, BITS, OBJECT, NOTHING }

    /** How the objects of one class are read. Asking each for its interfaces would be slow. */
    private static final class Layout {
        Form form;
        int madeOf;
        Field[] fields;
        int firstName;
    }

    Snapshot(int side) {
        this.side = side;
    }

    /** Whether a variable of this type can hold anything that a trace can show. */
    static boolean holdsState(Class<?> type) {
        if (type.isArray()) {
            return holdsState(type.getComponentType());
        }
        for (Class<?> stateful : STATEFUL) {
            if (stateful.isAssignableFrom(type) || type.isAssignableFrom(stateful)) {
                return true;
            }
        }
        return type.isPrimitive() || Program.defines(type) || type.getName().equals(POINT);
    }

    /** Returns the earlier copy itself if nothing has changed. */
    int[] take(Object value, int[] earlier) {
        size = numbers = madeOf = 0;
        try {
            value(value, 0);
        } catch (RuntimeException | IllegalAccessException unreadable) {
            // Too big, or a view of a list that has since changed.
            data[0] = NULL;
            size = 1;
        }
        return matches(earlier) ? earlier : Arrays.copyOf(data, size);
    }

    private boolean matches(int[] earlier) {
        if (earlier == null || earlier.length != size) {
            return false;
        }
        int[] now = data;
        int differences = 0;
        for (int i = 0; i < earlier.length; i++) {
            differences |= earlier[i] ^ now[i];
        }
        return differences == 0;
    }

    private void value(Object value, int depth) throws IllegalAccessException {
        if (value instanceof Integer) {
            whole((Integer) value);
            return;
        }
        if (value instanceof Long) {
            whole((Long) value);
            return;
        }
        Layout layout = value == null ? null : layout(value.getClass());
        if (layout == null) {
            nothing();
            return;
        }
        madeOf |= layout.madeOf;
        switch (layout.form) {
            case NUMBER: number(value); break;
            case ENUM: whole(((Enum<?>) value).ordinal()); break;
            case TEXT: text((CharSequence) value); break;
            case NOTHING: nothing(); break;
            default: nested(value, layout, depth);
        }
    }

    private void nested(Object value, Layout layout, int depth) throws IllegalAccessException {
        if (!descend(value, depth)) {
            return;
        }
        switch (layout.form) {
            case ARRAY: array(value, isGrid(value) ? side : MAX_ROW, depth); break;
            case LIST: items('[', (Collection<?>) value, ']', depth); break;
            case SET: items('{', (Collection<?>) value, '}', depth); break;
            case MAP: map((Map<?, ?>) value, depth); break;
            case BITS: bits((BitSet) value); break;
            case PAIR:
                Map.Entry<?, ?> pair = (Map.Entry<?, ?>) value;
                items('(', Arrays.asList(pair.getKey(), pair.getValue()), ')', depth);
                break;
            default: object(value, layout, depth);
        }
    }

    /** What is too deep, or points back at its holder as in a linked list, is written as nothing. */
    private boolean descend(Object value, int depth) {
        boolean barred = depth == MAX_DEPTH;
        for (int i = 0; i < depth; i++) {
            barred |= path[i] == value;
        }
        if (barred) {
            nothing();
        } else {
            path[depth] = value;
        }
        return !barred;
    }

    private static boolean isGrid(Object array) {
        return array.getClass().getComponentType().isArray();
    }

    /** An array that fits is written whole, since its length is most often the board's. */
    private void array(Object array, int limit, int depth) throws IllegalAccessException {
        int length = Array.getLength(array);
        int shown = length <= limit ? length : used(array, limit);
        put(SIGN, '[');
        if (array instanceof Object[]) {
            boolean grid = isGrid(array);
            for (int i = 0; i < shown; i++) {
                Object item = ((Object[]) array)[i];
                if (!grid || item == null) {
                    value(item, depth + 1);
                } else if (descend(item, depth + 1)) {
                    array(item, limit, depth + 1);
                }
            }
        } else {
            primitives(array, shown);
        }
        if (shown < Math.min(length, limit)) {
            put(SIGN, '~');
        }
        put(SIGN, ']');
    }

    /** How many items come before the zeros at the end of an array that is cut to limit. */
    private static int used(Object array, int limit) {
        int used = Math.min(Array.getLength(array), limit);
        while (used > 0 && isZero(array, used - 1, limit)) {
            used--;
        }
        return used;
    }

    private static boolean isZero(Object array, int i, int limit) {
        if (array instanceof int[]) {
            return ((int[]) array)[i] == 0;
        }
        if (array instanceof boolean[]) {
            return !((boolean[]) array)[i];
        }
        if (array instanceof char[]) {
            return ((char[]) array)[i] == 0;
        }
        if (array instanceof Object[]) {
            Object item = ((Object[]) array)[i];
            return item == null || isGrid(array) && used(item, limit) == 0;
        }
        return Array.getDouble(array, i) == 0;
    }

    private void primitives(Object array, int count) {
        if (array instanceof int[]) {
            int at = run(INTS, count);
            System.arraycopy(array, 0, data, at, count);
        } else if (array instanceof boolean[]) {
            int at = run(INTS, count);
            for (int i = 0; i < count; i++) {
                data[at + i] = ((boolean[]) array)[i] ? 1 : 0;
            }
        } else if (array instanceof char[]) {
            int at = run(INTS, count);
            for (int i = 0; i < count; i++) {
                data[at + i] = ((char[]) array)[i];
            }
        } else if (array instanceof long[]) {
            for (int i = 0; i < count; i++) {
                whole(((long[]) array)[i]);
            }
        } else {
            for (int i = 0; i < count; i++) {
                number(Array.get(array, i));
            }
        }
    }

    private void items(char open, Collection<?> items, char close, int depth) throws IllegalAccessException {
        expect(items.size());
        put(SIGN, open);
        for (Object item : items) {
            value(item, depth + 1);
        }
        put(SIGN, close);
    }

    private void map(Map<?, ?> map, int depth) throws IllegalAccessException {
        expect(2 * map.size());
        put(SIGN, '{');
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            value(entry.getKey(), depth + 1);
            put(SIGN, ':');
            value(entry.getValue(), depth + 1);
        }
        put(SIGN, '}');
    }

    private void bits(BitSet bits) {
        put(SIGN, '{');
        for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) {
            whole(i);
        }
        put(SIGN, '}');
    }

    private void object(Object object, Layout layout, int depth) throws IllegalAccessException {
        put(SIGN, '<');
        for (int i = 0; i < layout.fields.length; i++) {
            Field field = layout.fields[i];
            put(NAME, layout.firstName + i);
            if (field.getType() == int.class) {
                whole(field.getInt(object));
            } else {
                value(field.get(object), depth + 1);
            }
        }
        put(SIGN, '>');
    }

    private void text(CharSequence text) {
        int length = text.length();
        int at = run(TEXT, length);
        for (int i = 0; i < length; i++) {
            data[at + i] = text.charAt(i);
        }
    }

    private void number(Object number) {
        if (number instanceof Boolean) {
            count(1);
            put(BOOLEAN, (Boolean) number ? 1 : 0);
        } else if (number instanceof Character) {
            whole((Character) number);
        } else if (number instanceof Double || number instanceof Float) {
            wide(DOUBLE, Double.doubleToLongBits(((Number) number).doubleValue()));
        } else {
            Number other = (Number) number;
            if (other.doubleValue() == other.longValue()) {
                whole(other.longValue());
            } else {
                number(other.doubleValue());
            }
        }
    }

    private void whole(long number) {
        if (number == (int) number) {
            count(1);
            put(INT, (int) number);
        } else {
            wide(LONG, number);
        }
    }

    private void wide(int tag, long bits) {
        count(1);
        reserve(3);
        data[size++] = tag;
        put((int) (bits >> 32), (int) bits);
    }

    private void nothing() {
        count(1);
        reserve(1);
        data[size++] = NULL;
    }

    /** Makes room for count numbers after a tag, and returns where they go. */
    private int run(int tag, int count) {
        count(count);
        put(tag, count);
        reserve(count);
        size += count;
        return size - count;
    }

    private void put(int tag, int argument) {
        reserve(2);
        data[size++] = tag;
        data[size++] = argument;
    }

    private void reserve(int more) {
        if (size + more > data.length) {
            data = Arrays.copyOf(data, 2 * (size + more));
        }
    }

    private void count(int more) {
        expect(more);
        numbers += more;
    }

    private void expect(int more) {
        if (more > MAX_NUMBERS - numbers) {
            throw TOO_BIG;
        }
    }

    private Layout layout(Class<?> type) {
        Layout layout = layouts.get(type);
        if (layout == null) {
            layout = new Layout();
            layout.form = formOf(type);
            layout.madeOf = madeOf(type, layout.form);
            layout.firstName = names.size();
            layout.fields = fieldsOf(type).toArray(new Field[0]);
            for (Field field : layout.fields) {
                field.setAccessible(true);
                names.add(field.getName());
            }
            layouts.put(type, layout);
        }
        return layout;
    }

    private static int madeOf(Class<?> type, Form form) {
        if (form == Form.ARRAY) {
            Class<?> item = type.getComponentType();
            if (item.isPrimitive()) {
                return Writes.NUMBER_ARRAYS;
            }
            return Writes.OBJECT_ARRAYS | (item.isArray() ? madeOf(item, form) : Writes.NONE);
        }
        if (form == Form.OBJECT) {
            return Writes.FIELDS;
        }
        boolean fixed = form == Form.ENUM || form == Form.NOTHING || type == String.class;
        // Arrays.asList shows an array.
        return fixed ? Writes.NONE : Writes.CONTAINERS | Writes.OBJECT_ARRAYS;
    }

    private static Form formOf(Class<?> type) {
        // A user's class is read by its fields, unless it only extends a ready-made container.
        Class<?> base = type;
        while (Program.defines(base) && !base.isArray()) {
            base = base.getSuperclass();
        }
        boolean ready = base == type || !Modifier.isAbstract(base.getModifiers());
        if (base.isArray()) {
            return Form.ARRAY;
        } else if (Enum.class.isAssignableFrom(base)) {
            return Form.ENUM;
        } else if (ready && (Number.class.isAssignableFrom(base) || base == Boolean.class || base == Character.class)) {
            return Form.NUMBER;
        } else if (ready && CharSequence.class.isAssignableFrom(base)) {
            return Form.TEXT;
        } else if (ready && Collection.class.isAssignableFrom(base)) {
            return Set.class.isAssignableFrom(base) ? Form.SET : Form.LIST;
        } else if (ready && Map.class.isAssignableFrom(base)) {
            return Form.MAP;
        } else if (Map.Entry.class.isAssignableFrom(base)) {
            return Form.PAIR;
        } else if (base == BitSet.class) {
            return Form.BITS;
        }
        return fieldsOf(type).isEmpty() ? Form.NOTHING : Form.OBJECT;
    }

    private static List<Field> fieldsOf(Class<?> type) {
        boolean readable = Program.defines(type) && !type.isSynthetic() || type.getName().equals(POINT);
        if (!readable) {
            return new ArrayList<>();
        }
        List<Field> fields = fieldsOf(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && holdsState(field.getType())) {
                fields.add(field);
            }
        }
        return fields;
    }
}
