package dev.discern.monitorservice.tracks;

import dev.discern.engine.track.Track;
import dev.discern.formats.events.TrackCodec;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;

/**
 * A partition's tracks, as bytes. Each starts with its revision's number, whether it is open, and the time of its last
 * step on the {@link CaughtUpClock}, so that none has to be decoded to be counted or expired.
 */
final class TrackTable {
    private static final int OPEN_AT = Integer.BYTES;
    private static final int SEEN_AT = OPEN_AT + Byte.BYTES;
    private static final int HEADER = SEEN_AT + Long.BYTES;

    /** An open track's length varies a little. With room to spare it stays in its array. */
    private static final int SLACK = 12;
    /** A new track has yet to collect its highlights. Outgrown arrays are old garbage, which is dear to collect. */
    private static final int FIRST_SLACK = 52;

    private static final VarHandle INT = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle LONG = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

    private final PackedStore store;
    private final Revisions revisions;
    private final LongAdder totalLive;
    private final TrackCodec codec = new TrackCodec();
    private final ByteBuffer header = ByteBuffer.allocate(HEADER);
    private long live;

    TrackTable(PackedStore store, Revisions revisions, LongAdder totalLive) {
        this.store = store;
        this.revisions = revisions;
        this.totalLive = totalLive;
        store.entries().filter(Keys::isTrack).forEach(entry -> count(entry, 1));
    }

    static boolean isOpen(Entry entry) {
        return entry.bytes()[OPEN_AT] != 0;
    }

    static long seen(Entry entry) {
        return (long) LONG.get(entry.bytes(), SEEN_AT);
    }

    Entry find(byte[] key) {
        return store.find(key);
    }

    Revision revision(Entry entry) {
        return revisions.get(revisionNumber(entry));
    }

    Track read(Entry entry) {
        return codec.decode(entry.bytes(), HEADER);
    }

    void write(Subject subject, long seen) {
        Entry entry = subject.entry();
        Track track = subject.track();
        Revision revision = subject.revision();
        boolean same = entry.exists() && revisionNumber(entry) == revision.number && isOpen(entry) == track.isOpen();
        if (!same && entry.exists()) {
            count(entry, -1);
        }
        header.putInt(0, revision.number)
                .put(OPEN_AT, (byte) (track.isOpen() ? 1 : 0))
                .putLong(SEEN_AT, seen);
        if (!same || !codec.encodeInto(store.edit(entry), entry.length(), header.array(), track)) {
            byte[] bytes = codec.encode(header.array(), track);
            int slack = !track.isOpen() ? 0 : same ? SLACK : FIRST_SLACK;
            store.put(entry, Arrays.copyOf(bytes, bytes.length + slack));
        }
        if (!same) {
            count(entry, 1);
        }
    }

    void remove(Entry entry) {
        count(entry, -1);
        store.remove(entry);
    }

    void close() {
        totalLive.add(-live);
    }

    private static int revisionNumber(Entry entry) {
        return (int) INT.get(entry.bytes(), 0);
    }

    private void count(Entry entry, int change) {
        Revision revision = revision(entry);
        revision.stored += change;
        if (isOpen(entry)) {
            revision.live += change;
            live += change;
            totalLive.add(change);
        }
    }
}
