package dev.discern.monitorservice.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * An entry as one array, since the collector's work and a look-up's waits for memory grow with the number of objects.
 * The array holds the value, the key, the key's length and hash, and what the {@link Journal} notes. An entry that is
 * new or has been removed has an empty value.
 */
final class Cell {
    private static final int DIRTY_FROM_END = Byte.BYTES;
    private static final int ROUND_FROM_END = DIRTY_FROM_END + Integer.BYTES;
    private static final int HASH_FROM_END = ROUND_FROM_END + Integer.BYTES;
    private static final int TRAILER = HASH_FROM_END + Character.BYTES;

    /** What the array's header and padding and its places in the table cost on the heap. */
    private static final int OVERHEAD = 32;

    private static final VarHandle CHAR = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.nativeOrder());
    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());

    private Cell() {}

    static byte[] empty(byte[] key) {
        byte[] cell = Arrays.copyOf(key, key.length + TRAILER);
        CHAR.set(cell, key.length, (char) key.length);
        INT.set(cell, cell.length - HASH_FROM_END, hashOfKey(key));
        return cell;
    }

    /** Another cell with the same key and notes. */
    static byte[] with(byte[] cell, byte[] value) {
        int rest = cell.length - valueLength(cell);
        byte[] next = Arrays.copyOf(value, value.length + rest);
        System.arraycopy(cell, cell.length - rest, next, value.length, rest);
        return next;
    }

    static int hashOfKey(byte[] key) {
        return Arrays.hashCode(key) * 0x9E3779B1;
    }

    static int hash(byte[] cell) {
        return (int) INT.get(cell, cell.length - HASH_FROM_END);
    }

    static int keyLength(byte[] cell) {
        return (char) CHAR.get(cell, keyEnd(cell));
    }

    /** Also where the key starts. */
    static int valueLength(byte[] cell) {
        return keyEnd(cell) - keyLength(cell);
    }

    static int keyEnd(byte[] cell) {
        return cell.length - TRAILER;
    }

    static boolean sameKey(byte[] one, byte[] other) {
        return hash(one) == hash(other)
                && Arrays.equals(one, valueLength(one), keyEnd(one), other, valueLength(other), keyEnd(other));
    }

    /** About how much heap it holds while it is in a table. */
    static int weight(byte[] cell) {
        return valueLength(cell) == 0 ? 0 : OVERHEAD + cell.length;
    }

    /** The round in which it was last logged. */
    static int round(byte[] cell) {
        return (int) INT.get(cell, cell.length - ROUND_FROM_END);
    }

    static void setRound(byte[] cell, int round) {
        INT.set(cell, cell.length - ROUND_FROM_END, round);
    }

    /** Whether the next commit has to log it. */
    static boolean isDirty(byte[] cell) {
        return cell[cell.length - DIRTY_FROM_END] != 0;
    }

    static void setDirty(byte[] cell, boolean dirty) {
        cell[cell.length - DIRTY_FROM_END] = (byte) (dirty ? 1 : 0);
    }
}
