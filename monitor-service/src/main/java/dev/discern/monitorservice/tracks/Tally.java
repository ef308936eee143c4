package dev.discern.monitorservice.tracks;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.store.PackedStore;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** One monitor's counts on one partition. They are in the store, so they too are exact through failures. */
final class Tally {
    private final PackedStore store;
    private final Entry entry;
    private final List<Counter> meters;

    /** Whether a track of this monitor has been seen to count from 0, or to count from 1. */
    boolean countsFromZero;

    boolean countsFromOne;

    Tally(PackedStore store, MonitorDefinition monitor, MeterRegistry registry) {
        this.store = store;
        entry = store.find(Keys.of(Keys.TALLY, monitor.id()));
        if (!entry.exists()) {
            store.put(entry, new byte[Count.values().length * Long.BYTES]);
        }
        meters = Arrays.stream(Count.values())
                .map(count -> meter(registry, count, monitor.name()))
                .toList();
    }

    static Counter meter(MeterRegistry registry, Count count, String monitor) {
        return Counter.builder("discern." + count.name().toLowerCase(Locale.ROOT))
                .description(count.meaning)
                .tag("monitor", monitor)
                .register(registry);
    }

    void add(Count count) {
        ByteBuffer counts = ByteBuffer.wrap(store.edit(entry));
        int at = count.slot * Long.BYTES;
        counts.putLong(at, counts.getLong(at) + 1);
        meters.get(count.slot).increment();
    }

    long get(Count count) {
        return entry.value().getLong(count.slot * Long.BYTES);
    }

    void remove() {
        store.remove(entry);
    }
}
