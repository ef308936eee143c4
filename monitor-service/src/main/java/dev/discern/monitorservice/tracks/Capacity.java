package dev.discern.monitorservice.tracks;

import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The memory that an instance's partitions share, and the limits that keep it within the heap. */
public final class Capacity {
    private final long maxLiveTracks;
    private final long heap;
    private final LongAdder stateBytes = new LongAdder();
    final LongAdder liveTracks = new LongAdder();
    final LongAdder waitingBytes = new LongAdder();
    final LongAdder aheadBytes = new LongAdder();

    public Capacity(long maxLiveTracks, long heap) {
        this.maxLiveTracks = maxLiveTracks;
        this.heap = heap;
    }

    public LongAdder stateBytes() {
        return stateBytes;
    }

    public long liveTracks() {
        return liveTracks.sum();
    }

    /** Whether so much waits for monitors and policies that no more should be read. */
    public boolean isWaitingFull() {
        return waitingBytes.sum() > heap / 10;
    }

    /** Whether a partition that holds so much must give up a gap. One that holds little is not the cause. */
    boolean isAheadFull(long own, int partitions) {
        return aheadBytes.sum() > heap / 5 && own > heap / 20 / partitions;
    }

    /** Why no new track fits, if none does. */
    @Nullable
    String refusal() {
        if (liveTracks.sum() >= maxLiveTracks) {
            return "this instance has reached its limit of " + maxLiveTracks + " live tracks";
        }
        return stateBytes.sum() > heap / 5 * 3 ? "this instance has no memory left for new tracks" : null;
    }
}
