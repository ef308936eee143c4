package dev.discern.monitorservice.store;

import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.objects.ObjectOpenCustomHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The entries of one store, in buckets, so that growing, sweeping and logging them never takes long at a time. */
final class Table {
    static final int BUCKETS = 256;

    static final byte[] NOTHING = new byte[0];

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
        byte[] probe = Cell.empty(key);
        byte[] found = bucketOf(Cell.hash(probe)).get(probe);
        return new Entry(found == null ? probe : found);
    }

    /**
     * A look-up waits for memory at its slot, at the cell's head and at the rest of it. Taking many keys through one of
     * those steps at a time lets the waits overlap.
     */
    void prefetch(List<byte[]> keys) {
        int[] hashes = new int[keys.size()];
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = Cell.hashOfKey(keys.get(i));
        }
        byte[][] cells = new byte[2 * hashes.length][];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = bucketOf(hashes[i / 2]).probe(hashes[i / 2], i % 2);
        }
        for (byte[] cell : cells) {
            touched += cell.length;
        }
        for (byte[] cell : cells) {
            for (int at = cell.length - 1; at >= 0; at -= CACHE_LINE) {
                touched += cell[at];
            }
        }
    }

    /** An empty value removes the entry. */
    void set(Entry entry, byte[] value) {
        if (entry.length() == value.length) {
            // Copied, so that the new array dies young and the collector has nothing to move.
            System.arraycopy(value, 0, entry.cell, 0, value.length);
        } else {
            replace(entry, value);
        }
    }

    /** A view of a bucket's cells. */
    Set<byte[]> cells(int bucket) {
        return buckets.get(bucket);
    }

    List<Entry> entries(int bucket) {
        return cells(bucket).stream().map(Entry::new).toList();
    }

    long weight() {
        return weight;
    }

    void removeOlderThan(int round) {
        for (Bucket bucket : buckets) {
            bucket.stream()
                    .filter(cell -> Cell.round(cell) < round)
                    .toList()
                    .forEach(cell -> replace(new Entry(cell), NOTHING));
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
        byte[] old = entry.cell;
        // The new cell is logged in its place.
        Cell.setDirty(old, false);
        entry.cell = Cell.with(old, value);
        Bucket bucket = bucketOf(Cell.hash(old));
        bucket.remove(old);
        if (entry.exists()) {
            bucket.add(entry.cell);
        }
        weight += entry.weight() - Cell.weight(old);
        totalWeight.add(entry.weight() - Cell.weight(old));
    }

    private Bucket bucketOf(int hash) {
        return buckets.get(hash >>> 24);
    }

    private enum ByKey implements Hash.Strategy<byte[]> {
        INSTANCE;

        @Override
        public int hashCode(byte[] cell) {
            return Cell.hash(cell);
        }

        @Override
        public boolean equals(byte @Nullable [] one, byte @Nullable [] other) {
            return (one == null || other == null) ? one == other : Cell.sameKey(one, other);
        }
    }

    private static final class Bucket extends ObjectOpenCustomHashSet<byte[]> {
        private static final long serialVersionUID = 1L;

        Bucket() {
            super(4, 0.5f, ByKey.INSTANCE);
        }

        /** What a look-up would meet first, or second. Only speed hangs on this being so. */
        byte[] probe(int hash, int turn) {
            Object[] slots = key;
            return slots[(HashCommon.mix(hash) + turn) & mask] instanceof byte[] cell ? cell : NOTHING;
        }
    }
}
