package dev.discern.monitorservice.tracks;

import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import java.nio.ByteBuffer;

/** Milliseconds that passed while the monitor was running and caught up. Silence at other times proves nothing. */
final class CaughtUpClock {
    private static final long LONGEST_LAG = 2_000;

    /** Ticks come far more often, so a longer interval means that the process was stopped or blocked. */
    private static final long LONGEST_TICK = 1_000;

    private static final long SAVE_EVERY = 5_000;

    private final PackedStore store;
    private final Entry entry;
    private long millis;
    private long saved;
    private long lastTick;

    CaughtUpClock(PackedStore store, long now) {
        this.store = store;
        entry = store.find(new byte[] {Keys.CLOCK});
        saved = entry.exists() ? entry.value().getLong() : 0;
        millis = store.entries()
                .filter(Keys::isTrack)
                .mapToLong(TrackTable::seen)
                .reduce(saved, Math::max);
        lastTick = now;
    }

    long millis() {
        return millis;
    }

    void tick(long now, long watermark) {
        if (now - watermark <= LONGEST_LAG) {
            millis += Math.max(0, Math.min(now - lastTick, LONGEST_TICK));
        }
        lastTick = now;
        if (millis - saved >= SAVE_EVERY) {
            saved = millis;
            store.put(entry, ByteBuffer.allocate(Long.BYTES).putLong(millis).array());
        }
    }
}
