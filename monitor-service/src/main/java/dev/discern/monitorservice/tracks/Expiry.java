package dev.discern.monitorservice.tracks;

import dev.discern.engine.BadInputException;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Catalog;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import dev.discern.monitorservice.tracks.Revision.Engine;
import java.time.Duration;
import java.util.List;
import org.jboss.logging.Logger;

/** Goes round a partition's tracks, a few at a time: closes idle ones, and drops long closed and orphaned ones. */
final class Expiry {
    private static final Logger LOG = Logger.getLogger(Expiry.class);
    private static final long CLOSED_MILLIS = Duration.ofMinutes(10).toMillis();

    /** A sweep ends once it has passed this many tracks that stay, or {@link #MOST_EXPIRED} that go. */
    private static final int MOST_KEPT = 1_000;

    private static final int MOST_EXPIRED = 5_000;

    private final State state;
    private final Catalog catalog;
    private final Outputs outputs;
    private int nextBucket;

    Expiry(State state, Catalog catalog, Outputs outputs) {
        this.state = state;
        this.catalog = catalog;
        this.outputs = outputs;
    }

    void sweep() {
        int kept = 0;
        int expired = 0;
        for (int visited = 0; visited < PackedStore.BUCKETS && kept < MOST_KEPT && expired < MOST_EXPIRED; visited++) {
            List<Entry> bucket = state.store().bucket(nextBucket);
            nextBucket = (nextBucket + 1) % PackedStore.BUCKETS;
            if (!bucket.isEmpty()) {
                List<Entry> due = bucket.stream().filter(this::isDue).toList();
                kept += bucket.size() - due.size();
                expired += due.size();
                due.forEach(this::expire);
            }
        }
    }

    private boolean isDue(Entry entry) {
        if (!Keys.isTrack(entry)) {
            return false;
        }
        Revision revision = state.tracks().revision(entry);
        long silence = state.clock().millis() - TrackTable.seen(entry);
        boolean silent = TrackTable.isOpen(entry)
                ? silence / 1_000 >= revision.definition.idleSeconds()
                : silence >= CLOSED_MILLIS;
        return state.revisions().isDeleted(revision)
                || (silent
                        && !state.waiting().holds(entry.key())
                        && state.ahead().first(entry.key()) == null);
    }

    private void expire(Entry entry) {
        Revision revision = state.tracks().revision(entry);
        if (!TrackTable.isOpen(entry) || state.revisions().isDeleted(revision)) {
            state.tracks().remove(entry);
            return;
        }
        try {
            Engine engine = revision.engine(catalog);
            if (engine != null) {
                close(new Subject(entry, state.tracks().read(entry), revision, engine));
            }
        } catch (BadInputException e) {
            LOG.warnf("Dropped the idle track \"%s\": %s", TrackKey.track(entry.key()), e.getMessage());
            state.tracks().remove(entry);
        }
    }

    private void close(Subject subject) {
        subject.engine().tracker().closeIdle(subject.track(), subject.engine().step());
        state.tracks().write(subject, state.clock().millis());
        outputs.detections(subject, outputs.now() * 1_000);
    }
}
