package dev.discern.monitorservice.store;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A key and its value in a {@link PackedStore}. Entries are equal if their keys are. */
public final class Entry {
    /** The value of an entry that is new or has been removed. */
    static final byte[] ABSENT = new byte[0];

    /** What the objects cost on the heap besides their content. */
    private static final int OVERHEAD = 80;

    final byte[] key;
    final int hash;
    byte[] value = ABSENT;

    /** The round of the {@link Journal} in which this entry was last logged. */
    int round;

    boolean dirty;

    Entry(byte[] key) {
        this.key = key;
        hash = hash(key);
    }

    static int hash(byte[] key) {
        return Arrays.hashCode(key) * 0x9E3779B1;
    }

    public byte[] key() {
        return key;
    }

    /** A view of the value, to read. */
    public ByteBuffer value() {
        return ByteBuffer.wrap(value);
    }

    /** The value itself, to read where a view for each observation would cost too much. */
    public byte[] bytes() {
        return value;
    }

    public boolean exists() {
        return value.length > 0;
    }

    /** About how much heap this entry holds. */
    public int weight() {
        return exists() ? OVERHEAD + key.length + value.length : 0;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Entry that && hash == that.hash && Arrays.equals(key, that.key);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
