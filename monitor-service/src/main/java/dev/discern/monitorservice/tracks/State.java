package dev.discern.monitorservice.tracks;

import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import java.util.List;

/** All that a partition keeps, as views of its one store. */
record State(
        PackedStore store,
        Revisions revisions,
        TrackTable tracks,
        CaughtUpClock clock,
        WaitingRoom waiting,
        Resequencer ahead) {
    static State restore(PackedStore store, Surroundings surroundings, long now) {
        Capacity capacity = surroundings.capacity();
        List<Entry> others =
                store.entries().filter(entry -> !Keys.isTrack(entry)).toList();
        Revisions revisions = new Revisions(store, surroundings, others, now);
        return new State(
                store,
                revisions,
                new TrackTable(store, revisions, capacity.liveTracks),
                new CaughtUpClock(store, now),
                new WaitingRoom(new Shelf(store, Keys.WAITING, capacity.waitingBytes), others),
                new Resequencer(new Shelf(store, Keys.AHEAD, capacity.aheadBytes), others));
    }

    /** Gives back this partition's share of the instance's {@link Capacity}. */
    void close() {
        tracks.close();
        waiting.close();
        ahead.close();
    }
}
