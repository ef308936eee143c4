package dev.discern.formats.events;

import dev.discern.engine.track.Memory;
import dev.discern.engine.track.Track;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A track's state as bytes: a version, then its numbers, the small ones in zigzag varints. One for each thread. */
public final class TrackCodec {
    public static final byte FORMAT = 1;

    /** Above what a track of 256 candidates that may switch needs. */
    private static final int MAX_BYTES = 16 << 10;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle FLOATS = MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.BIG_ENDIAN);

    private final Writer writer = new Writer();

    /** The caller's prefix, followed by the track. */
    public byte[] encode(byte[] prefix, Track track) {
        write(prefix, track);
        return Arrays.copyOf(writer.bytes, writer.at);
    }

    /** The same at the start of an array, unless that takes more than {@code room} bytes. */
    public boolean encodeInto(byte[] target, int room, byte[] prefix, Track track) {
        write(prefix, track);
        boolean fits = writer.at <= room;
        System.arraycopy(writer.bytes, 0, target, 0, fits ? writer.at : 0);
        return fits;
    }

    private void write(byte[] prefix, Track track) {
        System.arraycopy(prefix, 0, writer.bytes, 0, prefix.length);
        writer.bytes[prefix.length] = FORMAT;
        writer.at = prefix.length + 1;
        track.save(writer);
    }

    /** The track that starts at an offset. */
    public Track decode(byte[] bytes, int offset) {
        if (bytes[offset] != FORMAT) {
            throw new IllegalStateException("track state of format " + bytes[offset]
                    + " was written by a newer Discern; this one reads format " + FORMAT);
        }
        return Track.load(new Reader(bytes, offset + 1));
    }

    private static final class Writer implements Memory.Out {
        private final byte[] bytes = new byte[MAX_BYTES];
        private int at;

        @Override
        public void whole(long value) {
            long rest = (value << 1) ^ (value >> 63);
            while ((rest & ~0x7FL) != 0) {
                bytes[at++] = (byte) (rest | 0x80);
                rest >>>= 7;
            }
            bytes[at++] = (byte) rest;
        }

        @Override
        public void bits(long value) {
            LONGS.set(bytes, at, value);
            at += Long.BYTES;
        }

        @Override
        public void single(float value) {
            FLOATS.set(bytes, at, value);
            at += Float.BYTES;
        }
    }

    private static final class Reader implements Memory.In {
        private final byte[] bytes;
        private int at;

        Reader(byte[] bytes, int at) {
            this.bytes = bytes;
            this.at = at;
        }

        @Override
        public long whole() {
            byte part = bytes[at++];
            long zigzag = part & 0x7F;
            for (int shift = 7; part < 0; shift += 7) {
                part = bytes[at++];
                zigzag |= (part & 0x7FL) << shift;
            }
            return (zigzag >>> 1) ^ -(zigzag & 1);
        }

        @Override
        public long bits() {
            at += Long.BYTES;
            return (long) LONGS.get(bytes, at - Long.BYTES);
        }

        @Override
        public float single() {
            at += Float.BYTES;
            return (float) FLOATS.get(bytes, at - Float.BYTES);
        }
    }
}
