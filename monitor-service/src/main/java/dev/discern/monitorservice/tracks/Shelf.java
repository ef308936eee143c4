package dev.discern.monitorservice.tracks;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;

/** Keeps observations that cannot be applied yet in the store, so that they are committed with their offsets. */
final class Shelf {
    private static final int HEADER = 2 * Long.BYTES + Integer.BYTES;
    private static final int NO_KEY = -1;

    /** What the parsed observation and the indexes cost on the heap. */
    private static final int OVERHEAD = 450;

    private final PackedStore store;
    private final byte kind;
    private final LongAdder totalWeight;
    private long weight;
    private long nextNumber;

    /** Numbers rise in the order of arrival. */
    record Item(long number, Incoming incoming) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Item that && number == that.number;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(number);
        }
    }

    Shelf(PackedStore store, byte kind, LongAdder totalWeight) {
        this.store = store;
        this.kind = kind;
        this.totalWeight = totalWeight;
    }

    /** This shelf's items among restored entries, in their order. */
    List<Item> restore(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.firstOfKey() == kind)
                .sorted(Comparator.comparingLong(Keys::number))
                .map(this::restoreItem)
                .toList();
    }

    Item add(Incoming incoming) {
        Sent sent = incoming.sent();
        byte[] key = requireNonNullElse(sent.key(), new byte[0]);
        byte[] value = requireNonNull(sent.value());
        Entry entry = store.find(Keys.of(kind, nextNumber));
        store.put(
                entry,
                ByteBuffer.allocate(HEADER + key.length + value.length)
                        .putLong(incoming.arrived())
                        .putLong(sent.millis())
                        .putInt(sent.key() == null ? NO_KEY : key.length)
                        .put(key)
                        .put(value)
                        .array());
        weigh(weight(entry));
        return new Item(nextNumber++, incoming);
    }

    void remove(Item item) {
        Entry entry = store.find(Keys.of(kind, item.number()));
        weigh(-weight(entry));
        store.remove(entry);
    }

    long weight() {
        return weight;
    }

    void close() {
        weigh(-weight);
    }

    private Item restoreItem(Entry entry) {
        ByteBuffer in = entry.value();
        long arrived = in.getLong();
        long millis = in.getLong();
        int keyLength = in.getInt();
        byte[] key = new byte[Math.max(0, keyLength)];
        byte[] value = new byte[in.remaining() - key.length];
        in.get(key).get(value);
        weigh(weight(entry));
        nextNumber = Keys.number(entry) + 1;
        Sent sent = new Sent(keyLength == NO_KEY ? null : key, value, millis);
        return new Item(Keys.number(entry), Incoming.parse(sent, arrived));
    }

    private void weigh(long change) {
        weight += change;
        totalWeight.add(change);
    }

    private static long weight(Entry entry) {
        return OVERHEAD + 2L * entry.weight();
    }
}
