package dev.discern.monitorservice.store;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A hold on a key and its value in a {@link PackedStore}. It goes stale if the key is put or removed through another. */
public final class Entry {
    byte[] cell;

    Entry(byte[] cell) {
        this.cell = cell;
    }

    /** A copy of the key. */
    public byte[] key() {
        return Arrays.copyOfRange(cell, length(), Cell.keyEnd(cell));
    }

    public byte firstOfKey() {
        return cell[length()];
    }

    /** A view of the value, to read. */
    public ByteBuffer value() {
        return ByteBuffer.wrap(cell, 0, length());
    }

    /** An array that starts with the value, to read where a view for each observation would cost too much. */
    public byte[] bytes() {
        return cell;
    }

    /** The value's length. */
    public int length() {
        return Cell.valueLength(cell);
    }

    public boolean exists() {
        return length() > 0;
    }

    /** About how much heap this entry holds. */
    public int weight() {
        return Cell.weight(cell);
    }
}
