package dev.discern.monitorservice.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Logs a table's changes in blocks of many entries, since a Kafka record for each costs as much as the rest of the work.
 *
 * <p>Compaction still bounds the log. Blocks are written in <em>rounds</em>, and a round ends only once it holds every
 * entry: towards its end, those that have not changed are copied into it, a bucket at a time. A block's key is its
 * number within the round and the round's parity, so round r + 2 overwrites round r, which r + 1 has made needless.
 */
final class Journal {
    static final byte FORMAT = 1;

    private static final int BLOCK_BYTES = 128 << 10;
    private static final int ENTRY_HEADER = Short.BYTES + Integer.BYTES;

    private final Table table;
    private final long shortestRound;
    private final BiConsumer<byte[], byte[]> log;
    private final List<byte[]> changed = new ArrayList<>();
    private ByteBuffer block = ByteBuffer.allocate(BLOCK_BYTES);
    private int round = 1;
    private int nextBlock;
    private long roundWeight;
    private int nextBucket;

    /** How much may be copied now: as much as has changed, so that no commit is much longer than it has to be. */
    private long allowance;

    /** A round takes changes of at least {@code shortestRound} bytes; {@code log} takes a key and a block. */
    Journal(Table table, long shortestRound, BiConsumer<byte[], byte[]> log) {
        this.table = table;
        this.shortestRound = shortestRound;
        this.log = log;
    }

    void noteChange(Entry entry) {
        if (!Cell.isDirty(entry.cell)) {
            Cell.setDirty(entry.cell, true);
            changed.add(entry.cell);
        }
    }

    /** Logs what has changed since the last call. */
    void write() {
        if (changed.isEmpty()) {
            return;
        }
        long weight = 0;
        for (byte[] cell : changed) {
            if (Cell.isDirty(cell)) {
                append(cell);
                weight += Cell.weight(cell);
            }
        }
        changed.clear();
        roundWeight += weight;
        if (roundWeight > Math.max(shortestRound, table.weight())) {
            allowance += weight;
            copyUnchanged();
        }
        send();
        if (nextBucket == Table.BUCKETS) {
            begin(round + 1);
        }
    }

    void restore(byte[] key, byte[] content) {
        ByteBuffer in = ByteBuffer.wrap(content);
        byte format = in.get();
        if (format != FORMAT) {
            throw new IllegalStateException(
                    "track state has format " + format + ", and this version of Discern reads only " + FORMAT);
        }
        int blockRound = in.getInt();
        if (blockRound != round) {
            // What the last whole round lacks was removed, perhaps in a block that compaction took.
            table.removeOlderThan(blockRound - 1);
            begin(blockRound);
        }
        nextBlock = (ByteBuffer.wrap(key).getInt() >>> 1) + 1;
        while (in.hasRemaining()) {
            restoreEntry(in);
        }
    }

    private void restoreEntry(ByteBuffer in) {
        byte[] key = new byte[Short.toUnsignedInt(in.getShort())];
        byte[] value = new byte[in.getInt()];
        in.get(key).get(value);
        Entry entry = table.find(key);
        table.set(entry, value);
        Cell.setRound(entry.cell, round);
        roundWeight += entry.weight();
    }

    private void copyUnchanged() {
        while (allowance > 0 && nextBucket < Table.BUCKETS) {
            for (byte[] cell : table.cells(nextBucket++)) {
                allowance -= Cell.weight(cell);
                if (Cell.round(cell) != round) {
                    append(cell);
                }
            }
        }
    }

    private void append(byte[] cell) {
        int keyLength = Cell.keyLength(cell);
        int valueLength = Cell.valueLength(cell);
        int size = ENTRY_HEADER + keyLength + valueLength;
        if (size > block.remaining()) {
            send();
        }
        if (block.position() == 0) {
            int needed = Byte.BYTES + Integer.BYTES + size;
            block = needed > block.capacity() ? ByteBuffer.allocate(needed) : block;
            block.put(FORMAT).putInt(round);
        }
        block.putShort((short) keyLength).putInt(valueLength);
        block.put(cell, valueLength, keyLength).put(cell, 0, valueLength);
        Cell.setRound(cell, round);
        Cell.setDirty(cell, false);
    }

    private void send() {
        if (block.position() > 0) {
            byte[] key = ByteBuffer.allocate(Integer.BYTES)
                    .putInt(nextBlock++ << 1 | (round & 1))
                    .array();
            log.accept(key, Arrays.copyOf(block.array(), block.position()));
            block.clear();
        }
    }

    private void begin(int next) {
        round = next;
        nextBlock = 0;
        roundWeight = 0;
        nextBucket = 0;
        allowance = 0;
    }
}
