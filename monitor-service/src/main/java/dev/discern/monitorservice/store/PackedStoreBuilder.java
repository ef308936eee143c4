package dev.discern.monitorservice.store;

import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.streams.state.StoreBuilder;

/**
 * Makes each task's {@link PackedStore}, which always caches and always logs.
 *
 * @param totalWeight follows the heap that all these stores hold, standbys included
 */
public record PackedStoreBuilder(String name, LongAdder totalWeight) implements StoreBuilder<PackedStore> {
    @Override
    public PackedStore build() {
        return new PackedStore(name, totalWeight);
    }

    /** The newest segment is never compacted, and restoring reads all of it, so it is kept short. */
    @Override
    public Map<String, String> logConfig() {
        return Map.of(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(32 << 20));
    }

    @Override
    public boolean loggingEnabled() {
        return true;
    }

    @Override
    public StoreBuilder<PackedStore> withCachingEnabled() {
        return this;
    }

    @Override
    public StoreBuilder<PackedStore> withCachingDisabled() {
        throw new UnsupportedOperationException("a packed store always caches");
    }

    @Override
    public StoreBuilder<PackedStore> withLoggingEnabled(Map<String, String> config) {
        throw new UnsupportedOperationException("a packed store configures its own log");
    }

    @Override
    public StoreBuilder<PackedStore> withLoggingDisabled() {
        throw new UnsupportedOperationException("a packed store always logs");
    }
}
