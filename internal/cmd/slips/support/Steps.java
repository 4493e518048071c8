// Goes after a marked program, where it can import nothing. Each line is written at once, since the program may crash.
class Steps {
    static java.io.OutputStream file;
    static long written;

    static java.util.List<Object> items(Object value) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (value instanceof Iterable) {
            ((Iterable<?>) value).forEach(items::add);
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < java.lang.reflect.Array.getLength(value); i++) items.add(java.lang.reflect.Array.get(value, i));
        } else {
            for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
                if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                try {
                    items.add(field.get(value));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return items;
    }

    static String show(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Character || value instanceof String) {
            return String.valueOf(value);
        }
        java.util.StringJoiner text = new java.util.StringJoiner(" ", "[", "]");
        for (Object item : items(value)) text.add(show(item));
        return text.toString();
    }

    static Object bag(Object value) {
        return items(value).stream().map(Steps::show).sorted().toArray();
    }

    static Object part(Object grid, int top, int bottom, int left, int right) {
        return items(grid).subList(top, bottom + 1).stream().map(row -> items(row).subList(left, right + 1)).toArray();
    }

    static void put(String kind, Object[] values) {
        StringBuilder line = new StringBuilder(kind);
        for (Object value : values) line.append('\t').append(show(value));
        try {
            if (file == null) file = new java.io.FileOutputStream(STEPS_PATH);
            file.write(line.append('\n').toString().getBytes());
        } catch (java.io.IOException e) {
            throw new java.io.UncheckedIOException(e);
        }
        if ((written += line.length()) > STEPS_LIMIT) System.exit(1);
    }
}
