package kankanhost;

import java.io.*;
import java.net.*;
import java.util.*;

/** A compiled program. It never touches the disk, where a Hangul class name may not survive. */
final class Program {
    String mainClass;
    final Map<String, byte[]> classes = new HashMap<>();
    /** The trace's ID of each field, by "CLASS.FIELD". */
    final Map<String, Integer> fields = new HashMap<>();

    byte[] pack() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(packed);
        out.writeUTF(mainClass);
        out.writeInt(classes.size());
        for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue().length);
            out.write(entry.getValue());
        }
        out.writeInt(fields.size());
        for (Map.Entry<String, Integer> entry : fields.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeInt(entry.getValue());
        }
        return packed.toByteArray();
    }

    static Program unpack(byte[] packed) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(packed));
        Program program = new Program();
        program.mainClass = in.readUTF();
        for (int left = in.readInt(); left > 0; left--) {
            String name = in.readUTF();
            byte[] code = new byte[in.readInt()];
            in.readFully(code);
            program.classes.put(name, code);
        }
        for (int left = in.readInt(); left > 0; left--) {
            program.fields.put(in.readUTF(), in.readInt());
        }
        return program;
    }

    /** The frames of a stack that are in the user's source, innermost first. */
    List<StackTraceElement> own(StackTraceElement[] stack) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : stack) {
            if (classes.containsKey(frame.getClassName()) && frame.getLineNumber() > 0) {
                own.add(frame);
            }
        }
        return own;
    }

    static boolean defines(Class<?> type) {
        return type.getClassLoader() instanceof Loader;
    }

    /** Defines the classes anew, so that every static field starts afresh. */
    final class Loader extends ClassLoader {
        Loader() {
            super(Program.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] code = classes.get(name);
            if (code == null) {
                return super.loadClass(name, resolve);
            }
            synchronized (this) {
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        }

        /** Serves Main.class.getResourceAsStream("input.txt"). */
        @Override
        protected URL findResource(String name) {
            if (name.startsWith("META-INF/") || name.endsWith(".properties") || name.endsWith(".class")) {
                return null;
            }
            try {
                return Judge.reading(new File(name)).toURI().toURL();
            } catch (MalformedURLException impossible) {
                return null;
            }
        }
    }
}
