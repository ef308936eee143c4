package dev.discern.monitorservice.tracks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Track;
import dev.discern.formats.Json;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Catalog;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import dev.discern.monitorservice.tracks.Revision.Engine;
import dev.discern.service.http.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

/** What requests may read of a partition, from any thread. It includes the open transaction's changes. */
public final class PartitionView {
    private static final long PATIENCE_SECONDS = 2;

    private final State state;
    private final Catalog catalog;
    private final Lock lock;
    private boolean closed;

    PartitionView(State state, Catalog catalog, Lock lock) {
        this.state = state;
        this.catalog = catalog;
        this.lock = lock;
    }

    public Counts counts(MonitorDefinition monitor) {
        return locked(() -> {
            List<Revision> revisions = state.revisions().ofMonitor(monitor.id());
            if (revisions.isEmpty()) {
                return new Counts(0, 0, 0, 0, 0, 0, 0, state.waiting().count(monitor.name()));
            }
            Tally tally = revisions.get(0).tally;
            return new Counts(
                    tally.get(Count.OBSERVATIONS),
                    tally.get(Count.DETECTIONS),
                    tally.get(Count.REJECTIONS),
                    tally.get(Count.DUPLICATES),
                    tally.get(Count.GAPS),
                    tally.get(Count.LATE),
                    revisions.stream().mapToLong(revision -> revision.live).sum(),
                    state.waiting().count(monitor.name()));
        });
    }

    /** Where a track stands, as JSON. */
    public Optional<String> track(MonitorDefinition monitor, byte[] key) {
        return locked(() -> Optional.of(state.tracks().find(key))
                .filter(entry -> entry.exists() && isOf(monitor, entry))
                .map(this::describe));
    }

    /** Some open tracks, as JSON: much the same ones at each call. */
    public List<String> sample(MonitorDefinition monitor, int limit) {
        long wanted = Math.min(limit, counts(monitor).liveTracks());
        List<String> found = new ArrayList<>();
        for (int next = 0; next < PackedStore.BUCKETS && found.size() < wanted; next++) {
            int bucket = next;
            found.addAll(locked(() -> state.store().bucket(bucket).stream()
                    .filter(entry -> Keys.isTrack(entry) && TrackTable.isOpen(entry) && isOf(monitor, entry))
                    .limit(wanted - found.size())
                    .map(this::describe)
                    .toList()));
        }
        return found;
    }

    void close() {
        lock.lock();
        try {
            closed = true;
        } finally {
            lock.unlock();
        }
    }

    private boolean isOf(MonitorDefinition monitor, Entry entry) {
        return state.tracks().revision(entry).definition.id().equals(monitor.id());
    }

    private String describe(Entry entry) {
        Revision revision = state.tracks().revision(entry);
        Track track = state.tracks().read(entry);
        String name = TrackKey.track(entry.key());
        String json = track.isOpen() ? look(name, track, revision) : closed(name, track, revision);
        String more = Json.mapper()
                .createObjectNode()
                .put("open", track.isOpen())
                .put("policy", revision.definition.policy())
                .toString();
        return json.substring(0, json.length() - 1) + "," + more.substring(1);
    }

    private String look(String name, Track track, Revision revision) {
        Engine engine = revision.engine(catalog);
        if (engine == null) {
            throw Problem.unavailable("the track's policy is still loading");
        }
        engine.tracker().look(track, engine.step());
        return new String(engine.writer().step(name, track, engine.step(), Observation.NO_TIME), UTF_8);
    }

    private static String closed(String name, Track track, Revision revision) {
        return Json.mapper()
                .createObjectNode()
                .put("monitor", revision.definition.name())
                .put("track", name)
                .put("run", track.run())
                .put("seq", track.seq())
                .toString();
    }

    private <T> T locked(Supplier<T> reader) {
        try {
            if (!lock.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw Problem.unavailable("the monitor is waiting for Kafka");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.unavailable("the service is stopping");
        }
        try {
            if (closed) {
                throw Problem.unavailable("tracks are moving between instances");
            }
            return reader.get();
        } finally {
            lock.unlock();
        }
    }
}
