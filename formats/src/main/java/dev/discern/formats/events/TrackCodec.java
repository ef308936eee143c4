package dev.discern.formats.events;

import dev.discern.engine.track.Memory;
import dev.discern.engine.track.Track;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A track's state as bytes: a version, then its numbers, the small ones in zigzag varints. One for each thread. */
public final class TrackCodec {
    public static final byte FORMAT = 1;

    /** Above what a track of 256 candidates that may switch needs. */
    private static final int MAX_BYTES = 16 << 10;

    private final Writer writer = new Writer(ByteBuffer.allocate(MAX_BYTES));

    /** The caller's prefix, followed by the track. */
    public byte[] encode(byte[] prefix, Track track) {
        ByteBuffer buffer = writer.buffer().clear().put(FORMAT);
        track.save(writer);
        byte[] bytes = Arrays.copyOf(prefix, prefix.length + buffer.position());
        buffer.get(0, bytes, prefix.length, buffer.position());
        return bytes;
    }

    /** The track that starts at an offset. */
    public Track decode(byte[] bytes, int offset) {
        if (bytes[offset] != FORMAT) {
            throw new IllegalStateException("track state of format " + bytes[offset]
                    + " was written by a newer Discern; this one reads format " + FORMAT);
        }
        return Track.load(new Reader(ByteBuffer.wrap(bytes).position(offset + 1)));
    }

    private record Writer(ByteBuffer buffer) implements Memory.Out {
        @Override
        public void whole(long value) {
            long rest = (value << 1) ^ (value >> 63);
            for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
                buffer.put((byte) (rest | 0x80));
            }
            buffer.put((byte) rest);
        }

        @Override
        public void bits(long value) {
            buffer.putLong(value);
        }

        @Override
        public void single(float value) {
            buffer.putFloat(value);
        }
    }

    private record Reader(ByteBuffer buffer) implements Memory.In {
        @Override
        public long whole() {
            long zigzag = 0;
            byte part = -1;
            for (int shift = 0; part < 0; shift += 7) {
                part = buffer.get();
                zigzag |= (part & 0x7FL) << shift;
            }
            return (zigzag >>> 1) ^ -(zigzag & 1);
        }

        @Override
        public long bits() {
            return buffer.getLong();
        }

        @Override
        public float single() {
            return buffer.getFloat();
        }
    }
}
