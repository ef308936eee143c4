package dev.discern.formats.policy;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;

/** Writes arrays, each after its length, big-endian and a block at a time. */
final class ArrayWriter {
    static final int BLOCK = 1 << 13;

    private final DataOutputStream out;
    private final ByteBuffer block = ByteBuffer.allocate(BLOCK * Long.BYTES);

    @FunctionalInterface
    private interface Filler {
        void fill(int from, int count);
    }

    ArrayWriter(OutputStream out) {
        this.out = new DataOutputStream(out);
    }

    void number(int value) throws IOException {
        out.writeInt(value);
    }

    void bytes(byte[] values) throws IOException {
        number(values.length);
        out.write(values);
    }

    void ints(int[] values) throws IOException {
        write(values.length, Integer.BYTES, (from, count) -> block.asIntBuffer().put(values, from, count));
    }

    void floats(float[] values) throws IOException {
        write(values.length, Float.BYTES, (from, count) -> block.asFloatBuffer().put(values, from, count));
    }

    void doubles(double[] values) throws IOException {
        write(
                values.length,
                Double.BYTES,
                (from, count) -> block.asDoubleBuffer().put(values, from, count));
    }

    private void write(int length, int width, Filler filler) throws IOException {
        number(length);
        for (int from = 0; from < length; from += BLOCK) {
            int count = Math.min(BLOCK, length - from);
            filler.fill(from, count);
            out.write(block.array(), 0, count * width);
        }
    }
}
