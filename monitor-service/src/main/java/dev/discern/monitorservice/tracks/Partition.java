package dev.discern.monitorservice.tracks;

import static java.util.Objects.requireNonNull;

import dev.discern.engine.BadInputException;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.store.PackedStore;
import dev.discern.monitorservice.tracks.Shelf.Item;
import dev.discern.monitorservice.tracks.Stepper.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Brings the records of one partition to their tracks, in order, holding back those that have come too soon. */
public final class Partition {
    public static final long TICK_MILLIS = 100;

    private static final long SEQ_WAIT_MILLIS = 2_000;
    private static final int MOST_OVERDUE_PER_TICK = 10_000;

    private final int number;
    private final Surroundings surroundings;
    private final Outputs outputs;
    private final State state;
    private final Stepper stepper;
    private final Expiry expiry;

    /** Held by the stream thread while it works, so that requests never see half a change. */
    private final Lock lock = new ReentrantLock();

    private final PartitionView view;

    public Partition(int number, PackedStore store, Surroundings surroundings, Outputs outputs) {
        this.number = number;
        this.surroundings = surroundings;
        this.outputs = outputs;
        state = State.restore(store, surroundings, surroundings.clock().millis());
        stepper = new Stepper(state, surroundings, outputs);
        expiry = new Expiry(state, surroundings.catalog(), outputs);
        view = new PartitionView(state, surroundings.catalog(), lock);
    }

    public PartitionView view() {
        return view;
    }

    public void accept(List<Sent> records) {
        lock.lock();
        try {
            List<Incoming> own = new ArrayList<>(records.size());
            List<byte[]> tracks = new ArrayList<>(records.size());
            for (Sent sent : records) {
                Incoming incoming = keepIfOwn(sent);
                if (incoming != null) {
                    own.add(incoming);
                    tracks.add(incoming.key());
                }
            }
            state.store().prefetch(tracks);
            for (Incoming incoming : own) {
                if (state.waiting().holds(incoming.key()) || !take(incoming)) {
                    state.waiting().add(incoming);
                }
            }
            outputs.flush();
        } finally {
            lock.unlock();
        }
    }

    /** Does what time alone makes due. */
    public void tick(long now) {
        lock.lock();
        try {
            long watermark = surroundings.watermark().getAsLong();
            state.clock().tick(now, watermark);
            state.waiting().offer(this::take);
            releaseOverdue(watermark);
            expiry.sweep();
            state.revisions().tidy();
            outputs.flush();
        } finally {
            lock.unlock();
        }
    }

    public void close() {
        view.close();
        state.close();
    }

    /** Null if the record has been rejected, or sent on to its track's partition. */
    private @Nullable Incoming keepIfOwn(Sent sent) {
        Incoming incoming;
        try {
            incoming = Incoming.parse(sent, outputs.now());
        } catch (BadInputException e) {
            stepper.reject(sent, null, String.valueOf(e.getMessage()));
            return null;
        }
        if (TrackKey.partition(incoming.key(), surroundings.partitions()) == number) {
            return incoming;
        }
        outputs.reroute(incoming);
        return null;
    }

    /** False if the observation has to wait for its monitor or its policy. */
    private boolean take(Incoming incoming) {
        Outcome outcome = stepper.attempt(incoming, false);
        if (outcome == Outcome.NOT_READY) {
            return false;
        }
        if (outcome == Outcome.AHEAD) {
            state.ahead().add(incoming);
        }
        releaseNext(incoming.key());
        boolean room = true;
        while (outcome == Outcome.AHEAD
                && room
                && surroundings.capacity().isAheadFull(state.ahead().weight(), surroundings.partitions())) {
            room = giveUpOnOldest();
        }
        return true;
    }

    /** Applies the held observations that now follow on. */
    private void releaseNext(byte[] track) {
        Item next = state.ahead().first(track);
        while (next != null && stepper.attempt(next.incoming(), false) == Outcome.DONE) {
            state.ahead().remove(next);
            next = state.ahead().first(track);
        }
    }

    private void releaseOverdue(long watermark) {
        for (int released = 0; released < MOST_OVERDUE_PER_TICK; released++) {
            Item oldest = state.ahead().oldest();
            if (oldest == null || watermark < oldest.incoming().arrived() + SEQ_WAIT_MILLIS) {
                return;
            }
            giveUpOnOldest();
        }
    }

    /** Goes past the first gap of the track that has waited longest. False if none waits. */
    private boolean giveUpOnOldest() {
        Item oldest = state.ahead().oldest();
        if (oldest == null) {
            return false;
        }
        byte[] track = oldest.incoming().key();
        Item first = requireNonNull(state.ahead().first(track));
        state.ahead().remove(first);
        // What is missing may be among those that wait for the policy.
        if (!state.waiting().holds(track) && stepper.attempt(first.incoming(), true) == Outcome.DONE) {
            releaseNext(track);
        } else {
            state.waiting().add(first.incoming());
        }
        return true;
    }
}
