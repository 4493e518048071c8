package kankanhost;

/** The kinds of memory that a statement may change and that a value is made of, as bits. */
final class Writes {
    static final int NONE = 0;
    static final int STATICS = 1;
    static final int FIELDS = 2;
    static final int NUMBER_ARRAYS = 4;
    static final int OBJECT_ARRAYS = 8;
    /** The insides of the JDK's own classes, such as lists. */
    static final int CONTAINERS = 16;
    static final int ALL = 31;

    private Writes() {}
}
