package dev.discern.formats.policy;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Reads what {@link ArrayWriter} wrote. A damaged length costs no more memory than the file has bytes. */
final class ArrayReader {
    private final DataInputStream in;

    ArrayReader(InputStream in) {
        this.in = new DataInputStream(in);
    }

    int number() throws IOException {
        return in.readInt();
    }

    byte[] bytes() throws IOException {
        return read(1).array();
    }

    int[] ints() throws IOException {
        ByteBuffer bytes = read(Integer.BYTES);
        int[] values = new int[bytes.capacity() / Integer.BYTES];
        bytes.asIntBuffer().get(values);
        return values;
    }

    float[] floats() throws IOException {
        ByteBuffer bytes = read(Float.BYTES);
        float[] values = new float[bytes.capacity() / Float.BYTES];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    double[] doubles() throws IOException {
        ByteBuffer bytes = read(Double.BYTES);
        double[] values = new double[bytes.capacity() / Double.BYTES];
        bytes.asDoubleBuffer().get(values);
        return values;
    }

    private ByteBuffer read(int width) throws IOException {
        long length = (long) number() * width;
        byte[] bytes = in.readNBytes(length < 0 || length > Integer.MAX_VALUE ? 0 : (int) length);
        if (bytes.length != length) {
            throw new EOFException();
        }
        return ByteBuffer.wrap(bytes);
    }
}
