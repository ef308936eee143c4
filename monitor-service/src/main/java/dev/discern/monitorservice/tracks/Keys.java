package dev.discern.monitorservice.tracks;

import dev.discern.monitorservice.store.Entry;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The keys in a partition's store. A track's is its Kafka key; the others start with a byte that no name does. */
final class Keys {
    static final byte CLOCK = 0;
    static final byte REVISION = 1;
    static final byte TALLY = 2;
    static final byte WAITING = 3;
    static final byte AHEAD = 4;

    private Keys() {}

    static byte[] of(byte kind, long number) {
        return ByteBuffer.allocate(1 + Long.BYTES).put(kind).putLong(number).array();
    }

    static byte[] of(byte kind, String name) {
        return ((char) kind + name).getBytes(StandardCharsets.UTF_8);
    }

    static long number(Entry entry) {
        return ByteBuffer.wrap(entry.key()).getLong(1);
    }

    static boolean isTrack(Entry entry) {
        return Byte.toUnsignedInt(entry.firstOfKey()) > AHEAD;
    }
}
