package dev.discern.monitorservice.store;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.processor.StateStore;
import org.apache.kafka.streams.processor.StateStoreContext;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.apache.kafka.streams.query.Position;
import org.apache.kafka.streams.state.internals.CacheFlushListener;
import org.apache.kafka.streams.state.internals.CachedStateStore;
import org.jspecify.annotations.Nullable;

/**
 * Byte values by byte keys, in memory and changed in place. Each changed entry is logged once per commit, inside the
 * commit's transaction.
 *
 * <p>Kafka Streams has no public call before a commit, nor a public way to log. This uses the two internal ones that its
 * own stores use: {@link CachedStateStore#flushCache} and {@link InternalProcessorContext#logChange}.
 */
public final class PackedStore implements StateStore, CachedStateStore<byte[], byte[]> {
    public static final int BUCKETS = Table.BUCKETS;

    private static final long SHORTEST_ROUND = 4 << 20;

    private final String name;
    private final Table table;
    private final List<Entry> changed = new ArrayList<>();
    private @Nullable Journal journal;

    PackedStore(String name, LongAdder totalWeight) {
        this.name = name;
        table = new Table(totalWeight);
    }

    /** The entry with this key, which may not {@linkplain Entry#exists exist} yet. Look it up anew after removing it. */
    public Entry find(byte[] key) {
        return table.find(key);
    }

    /** Draws the entries with these keys into the processor's cache. */
    public void prefetch(List<byte[]> keys) {
        table.prefetch(keys);
    }

    /** Takes over {@code value}, which must not be empty. */
    public void put(Entry entry, byte[] value) {
        table.set(entry, value);
        markChanged(entry);
    }

    /** The value of an existing entry, to change in place before the next commit. */
    public byte[] edit(Entry entry) {
        markChanged(entry);
        return entry.value;
    }

    public void remove(Entry entry) {
        if (entry.exists()) {
            put(entry, Entry.ABSENT);
        }
    }

    /** A view of one of the {@link #BUCKETS} parts of the store. */
    public Collection<Entry> bucket(int bucket) {
        return Collections.unmodifiableCollection(table.bucket(bucket));
    }

    public Stream<Entry> entries() {
        return IntStream.range(0, BUCKETS).boxed().flatMap(bucket -> table.bucket(bucket).stream());
    }

    private void markChanged(Entry entry) {
        if (!entry.dirty) {
            entry.dirty = true;
            changed.add(entry);
        }
    }

    @Override
    public void init(StateStoreContext context, StateStore root) {
        journal = new Journal(
                table, SHORTEST_ROUND, (key, block) -> log((InternalProcessorContext<?, ?>) context, key, block));
        context.register(root, this::restore);
    }

    /** Applies a record of the changelog. */
    public void restore(byte[] key, byte[] block) {
        requireNonNull(journal).restore(key, block);
    }

    private void log(InternalProcessorContext<?, ?> task, byte[] key, byte[] block) {
        task.logChange(name, Bytes.wrap(key), block, task.currentSystemTimeMs(), Position.emptyPosition());
    }

    @Override
    public void flushCache() {
        if (!changed.isEmpty()) {
            requireNonNull(journal).write(changed);
            changed.clear();
        }
    }

    /** A task that failed is opened again on the same object, and must find nothing that was not committed. */
    @Override
    public void close() {
        journal = null;
        changed.clear();
        table.clear();
    }

    @Override
    public void clearCache() {
        // Called when a task becomes a standby, after its last commit: nothing is pending.
    }

    @Override
    public void flush() {
        // The log is the only durable copy.
    }

    @Override
    public boolean setFlushListener(CacheFlushListener<byte[], byte[]> listener, boolean sendOldValues) {
        return false;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean persistent() {
        return false;
    }

    @Override
    public boolean isOpen() {
        return journal != null;
    }
}
