package dev.discern.monitorservice.store;

import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;

/** The entries of one store, in buckets, so that growing, sweeping and logging them never takes long at a time. */
final class Table {
    static final int BUCKETS = 256;

    private final List<ObjectOpenHashSet<Entry>> buckets = new ArrayList<>();
    private final LongAdder totalWeight;
    private long weight;

    /** {@code totalWeight} is shared with the instance's other tables. */
    Table(LongAdder totalWeight) {
        this.totalWeight = totalWeight;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            buckets.add(new ObjectOpenHashSet<>(4, 0.5f));
        }
    }

    /** The entry with this key or, if there is none, one that does not exist yet. */
    Entry find(byte[] key) {
        Entry probe = new Entry(key);
        Entry found = bucketOf(probe).get(probe);
        return found == null ? probe : found;
    }

    /** An empty value removes the entry. */
    void set(Entry entry, byte[] value) {
        if (entry.value.length == value.length) {
            // Copied, so that the new array dies young and the collector has nothing to move.
            System.arraycopy(value, 0, entry.value, 0, value.length);
        } else {
            replace(entry, value);
        }
    }

    Set<Entry> bucket(int bucket) {
        return buckets.get(bucket);
    }

    long weight() {
        return weight;
    }

    void removeOlderThan(int round) {
        for (Set<Entry> bucket : buckets) {
            bucket.stream()
                    .filter(entry -> entry.round < round)
                    .toList()
                    .forEach(entry -> replace(entry, Entry.ABSENT));
        }
    }

    void clear() {
        for (ObjectOpenHashSet<Entry> bucket : buckets) {
            bucket.clear();
            bucket.trim();
        }
        totalWeight.add(-weight);
        weight = 0;
    }

    private void replace(Entry entry, byte[] value) {
        int before = entry.weight();
        if (value.length == 0) {
            bucketOf(entry).remove(entry);
        } else if (!entry.exists()) {
            bucketOf(entry).add(entry);
        }
        entry.value = value;
        weight += entry.weight() - before;
        totalWeight.add(entry.weight() - before);
    }

    private ObjectOpenHashSet<Entry> bucketOf(Entry entry) {
        return buckets.get(entry.hash >>> 24);
    }
}
