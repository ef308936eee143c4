package dev.discern.formats.explicit;

/** Whole lines of a file, in {@code bytes[from..to)}. */
record Chunk(byte[] bytes, int from, int to) {
    static final Chunk EMPTY = new Chunk(new byte[0], 0, 0);

    boolean isEmpty() {
        return from == to;
    }
}
