package dev.discern.monitorservice.tracks;

import dev.discern.engine.track.Observation;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.tracks.Shelf.Item;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Observations that are ahead of their seq: by track in order of seq, and together in order of arrival. */
final class Resequencer {
    private static final Comparator<Item> BY_SEQ = Comparator.<Item>comparingLong(
                    item -> item.incoming().observation().seq())
            .thenComparingLong(Item::number);

    private final Shelf shelf;
    private final Map<ByteBuffer, NavigableSet<Item>> byTrack = new HashMap<>();
    private final Set<Item> byArrival = new LinkedHashSet<>();

    Resequencer(Shelf shelf, List<Entry> restored) {
        this.shelf = shelf;
        shelf.restore(restored).forEach(this::index);
    }

    void add(Incoming incoming) {
        index(shelf.add(incoming));
    }

    void remove(Item item) {
        byArrival.remove(item);
        byTrack.computeIfPresent(item.incoming().track(), (track, items) -> {
            items.remove(item);
            return items.isEmpty() ? null : items;
        });
        shelf.remove(item);
    }

    /** The track's observation with the lowest seq. */
    @Nullable
    Item first(byte[] track) {
        NavigableSet<Item> items = itemsOf(track);
        return items == null ? null : items.first();
    }

    /** The track's observations that give a time before this one, in order of seq. */
    List<Item> before(byte[] track, long time) {
        NavigableSet<Item> items = itemsOf(track);
        return items == null
                ? List.of()
                : items.stream().filter(item -> isBefore(item, time)).toList();
    }

    @Nullable
    Item oldest() {
        return byArrival.isEmpty() ? null : byArrival.iterator().next();
    }

    long weight() {
        return shelf.weight();
    }

    void close() {
        shelf.close();
    }

    private @Nullable NavigableSet<Item> itemsOf(byte[] track) {
        return byTrack.isEmpty() ? null : byTrack.get(ByteBuffer.wrap(track));
    }

    private static boolean isBefore(Item item, long time) {
        long own = item.incoming().observation().time();
        return own != Observation.NO_TIME && own < time;
    }

    private void index(Item item) {
        byArrival.add(item);
        byTrack.computeIfAbsent(item.incoming().track(), track -> new TreeSet<>(BY_SEQ))
                .add(item);
    }
}
