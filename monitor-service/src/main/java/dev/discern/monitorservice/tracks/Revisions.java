package dev.discern.monitorservice.tracks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.formats.topics.Records;
import dev.discern.monitorservice.catalog.Catalog;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The revisions that a partition's tracks refer to. They are stored with the tracks, as their topic keeps only the last. */
final class Revisions {
    private final PackedStore store;
    private final Surroundings surroundings;
    private final long opened;
    private final Int2ObjectMap<Revision> byNumber = new Int2ObjectOpenHashMap<>();
    private final Map<String, Revision> lastUsed = new HashMap<>();
    private final Map<String, Tally> tallies = new HashMap<>();

    Revisions(PackedStore store, Surroundings surroundings, List<Entry> restored, long now) {
        this.store = store;
        this.surroundings = surroundings;
        opened = now;
        for (Entry entry : restored) {
            if (entry.firstOfKey() == Keys.REVISION) {
                String json = UTF_8.decode(entry.value()).toString();
                add((int) Keys.number(entry), Records.read(json, MonitorDefinition.class, MonitorDefinition.FORMAT));
            }
        }
    }

    Revision get(int number) {
        return requireNonNull(byNumber.get(number));
    }

    Revision of(MonitorDefinition definition) {
        Revision last = lastUsed.get(definition.name());
        if (last == null || !last.definition.equals(definition)) {
            last = byNumber.values().stream()
                    .filter(known -> known.definition.equals(definition))
                    .findAny()
                    .orElseGet(() -> create(definition));
            lastUsed.put(definition.name(), last);
        }
        return last;
    }

    List<Revision> ofMonitor(String id) {
        return byNumber.values().stream()
                .filter(revision -> revision.definition.id().equals(id))
                .toList();
    }

    /** Whether the catalog knows at least what the partition's last owner did, so that what it lacks was deleted. */
    boolean isCatalogCurrent(String name) {
        return surroundings.catalog().completeAsOf(name) >= opened;
    }

    boolean isDeleted(Revision revision) {
        MonitorDefinition current = surroundings.catalog().monitor(revision.definition.name());
        return isCatalogCurrent(revision.definition.name())
                && (current == null || !current.id().equals(revision.definition.id()));
    }

    /** Lets go of the policies that no open track needs, and of revisions and counts that nothing refers to. */
    void tidy() {
        Catalog catalog = surroundings.catalog();
        for (Revision revision : List.copyOf(byNumber.values())) {
            if (revision.live > 0) {
                catalog.keep(revision.definition);
            } else if (!revision.definition.equals(catalog.monitor(revision.definition.name()))) {
                revision.dropEngine();
                removeIfUnused(revision);
            }
        }
    }

    private void removeIfUnused(Revision revision) {
        String monitor = revision.definition.id();
        // A monitor's last revision here stays for as long as the monitor does, since its counts hang on it.
        boolean last = ofMonitor(monitor).size() == 1;
        if (revision.stored > 0 || (last && !isDeleted(revision))) {
            return;
        }
        byNumber.remove(revision.number);
        lastUsed.remove(revision.definition.name(), revision);
        store.remove(store.find(Keys.of(Keys.REVISION, revision.number)));
        if (last) {
            tallies.remove(monitor);
            revision.tally.remove();
        }
    }

    private Revision create(MonitorDefinition definition) {
        int number = byNumber.keySet().intStream().max().orElse(0) + 1;
        store.put(
                store.find(Keys.of(Keys.REVISION, number)),
                Records.write(definition).getBytes(UTF_8));
        return add(number, definition);
    }

    private Revision add(int number, MonitorDefinition definition) {
        Tally tally =
                tallies.computeIfAbsent(definition.id(), id -> new Tally(store, definition, surroundings.meters()));
        Revision revision = new Revision(number, definition, tally);
        byNumber.put(number, revision);
        return revision;
    }
}
