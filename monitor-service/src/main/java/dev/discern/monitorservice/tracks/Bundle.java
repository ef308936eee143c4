package dev.discern.monitorservice.tracks;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of records that passes through Kafka Streams as one. Streams spends longer on a record than the tracker does,
 * and the tracks of a run can be fetched from memory together. No topic ever holds a bundle: the consumer packs the
 * observations, and the producer unpacks the steps.
 */
public final class Bundle {
    public static final int MOST_RECORDS = 64;

    /** A bundle is full at this size too, so that huge records are never copied many at a time. */
    private static final int ENOUGH_BYTES = 64 << 10;

    private static final int HEADER = Long.BYTES + 2 * Integer.BYTES;
    private static final int ABSENT = -1;

    private final List<Sent> records = new ArrayList<>(MOST_RECORDS);
    private int size;

    public static List<Sent> unpack(byte[] packed) {
        List<Sent> records = new ArrayList<>(MOST_RECORDS);
        for (ByteBuffer in = ByteBuffer.wrap(packed); in.hasRemaining(); ) {
            long millis = in.getLong();
            records.add(new Sent(get(in), get(in), millis));
        }
        return records;
    }

    public void add(Sent sent) {
        records.add(sent);
        size += HEADER + length(sent.key()) + length(sent.value());
    }

    public boolean isEmpty() {
        return records.isEmpty();
    }

    public boolean isFull() {
        return records.size() == MOST_RECORDS || size >= ENOUGH_BYTES;
    }

    /** Leaves this bundle empty. */
    public byte[] pack() {
        ByteBuffer out = ByteBuffer.allocate(size);
        for (Sent sent : records) {
            out.putLong(sent.millis());
            put(sent.key(), out);
            put(sent.value(), out);
        }
        records.clear();
        size = 0;
        return out.array();
    }

    private static int length(byte @Nullable [] bytes) {
        return bytes == null ? 0 : bytes.length;
    }

    private static void put(byte @Nullable [] bytes, ByteBuffer out) {
        out.putInt(bytes == null ? ABSENT : bytes.length);
        if (bytes != null) {
            out.put(bytes);
        }
    }

    private static byte @Nullable [] get(ByteBuffer in) {
        int length = in.getInt();
        if (length == ABSENT) {
            return null;
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}
