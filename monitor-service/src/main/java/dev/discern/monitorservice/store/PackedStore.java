package dev.discern.monitorservice.store;

import static java.util.Objects.requireNonNull;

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
    private @Nullable Journal journal;

    PackedStore(String name, LongAdder totalWeight) {
        this.name = name;
        table = new Table(totalWeight);
    }

    /** The entry with this key, which may not {@linkplain Entry#exists exist} yet. */
    public Entry find(byte[] key) {
        return table.find(key);
    }

    /** Draws the entries with these keys into the processor's cache. */
    public void prefetch(List<byte[]> keys) {
        table.prefetch(keys);
    }

    /** Copies {@code value}, which must not be empty. */
    public void put(Entry entry, byte[] value) {
        table.set(entry, value);
        requireNonNull(journal).noteChange(entry);
    }

    /** An array that starts with the value of an existing entry, to change that in place before the next commit. */
    public byte[] edit(Entry entry) {
        requireNonNull(journal).noteChange(entry);
        return entry.cell;
    }

    public void remove(Entry entry) {
        if (entry.exists()) {
            put(entry, Table.NOTHING);
        }
    }

    /** The entries in one of the {@link #BUCKETS} parts of the store. */
    public List<Entry> bucket(int bucket) {
        return table.entries(bucket);
    }

    public Stream<Entry> entries() {
        return IntStream.range(0, BUCKETS).boxed().flatMap(bucket -> bucket(bucket).stream());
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
        if (journal != null) {
            journal.write();
        }
    }

    /** A task that failed is opened again on the same object, and must find nothing that was not committed. */
    @Override
    public void close() {
        journal = null;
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
