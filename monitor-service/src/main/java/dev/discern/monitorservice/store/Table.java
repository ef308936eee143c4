package dev.discern.monitorservice.store;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.objects.ObjectOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The entries of one store, in buckets, so that growing, sweeping and logging them never takes long at a time. */
final class Table {
    static final int BUCKETS = 256;

    private static final int CACHE_LINE = 64;

    private final List<Bucket> buckets = new ArrayList<>();
    private final LongAdder totalWeight;
    private long weight;
    /** Keeps the compiler from dropping the reads of {@link #prefetch}. */
    int touched;

    /** {@code totalWeight} is shared with the instance's other tables. */
    Table(LongAdder totalWeight) {
        this.totalWeight = totalWeight;
        for (int bucket = 0; bucket < BUCKETS; bucket++) {
            buckets.add(new Bucket());
        }
    }

    /** The entry with this key or, if there is none, one that does not exist yet. */
    Entry find(byte[] key) {
        Entry probe = new Entry(key);
        Entry found = bucketOf(probe.hash).get(probe);
        return found == null ? probe : found;
    }

    /**
     * A look-up follows four references, and waits for memory at each. Taking many keys through one of those steps at a
     * time lets the waits overlap.
     */
    void prefetch(List<byte[]> keys) {
        int[] hashes = new int[keys.size()];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = Entry.hash(keys.get(i));
        }
        Object[] found = new Object[2 * hashes.length];
        for (int i = 0; i < hashes.length; i++) {
            Bucket bucket = bucketOf(hashes[i]);
            found[2 * i] = bucket.probe(hashes[i], 0);
            found[2 * i + 1] = bucket.probe(hashes[i], 1);
        }
        byte[][] values = new byte[found.length][];
        for (int i = 0; i < found.length; i++) {
            values[i] = found[i] instanceof Entry entry ? entry.value : Entry.ABSENT;
        }
        for (int i = 0; i < found.length; i++) {
            if (found[i] instanceof Entry entry && entry.hash == hashes[i / 2]) {
                touched += entry.key.length + values[i].length;
            } else {
                values[i] = Entry.ABSENT;
            }
        }
        for (byte[] value : values) {
            for (int at = value.length - 1; at >= 0; at -= CACHE_LINE) {
                touched += value[at];
            }
        }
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
        for (Bucket bucket : buckets) {
            bucket.clear();
            bucket.trim();
        }
        totalWeight.add(-weight);
        weight = 0;
    }

    private void replace(Entry entry, byte[] value) {
        int before = entry.weight();
        if (value.length == 0) {
            bucketOf(entry.hash).remove(entry);
        } else if (!entry.exists()) {
            bucketOf(entry.hash).add(entry);
        }
        entry.value = value;
        weight += entry.weight() - before;
        totalWeight.add(entry.weight() - before);
    }

    private Bucket bucketOf(int hash) {
        return buckets.get(hash >>> 24);
    }

    private static final class Bucket extends ObjectOpenHashSet<Entry> {
        private static final long serialVersionUID = 1L;

        Bucket() {
            super(4, 0.5f);
        }

        /** What a look-up would meet first, or second. Only speed hangs on this being so. */
        @Nullable
        Object probe(int hash, int turn) {
            Object[] slots = key;
            return slots[(HashCommon.mix(hash) + turn) & mask];
        }
    }
}
