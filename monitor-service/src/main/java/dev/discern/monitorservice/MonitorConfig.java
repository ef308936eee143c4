package dev.discern.monitorservice;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The settings that only this service takes. In the environment, {@code threads} is {@code DISCERN_MONITOR_THREADS}. */
@ConfigMapping(prefix = "discern.monitor")
public interface MonitorConfig {
    /** The URL at which other instances reach this one; by default, the address that it listens on. */
    Optional<URI> advertisedUrl();

    /** Unique among the instances, and the same after a restart; by default, one that is kept in the data folder. */
    Optional<String> instanceId();

    /** Threads that process observations; by default one for each core. More than there are partitions do nothing. */
    OptionalInt threads();

    /** Copies of each partition's tracks that other instances keep warm. */
    @WithDefault("1")
    int standbys();

    /** The most live tracks on this instance. Their state may also take at most 60% of the heap. */
    @WithDefault("5000000")
    long maxLiveTracks();

    /** How long an observation waits for a monitor that nobody has defined. */
    @WithDefault("10s")
    Duration unknownMonitorWait();

    /** Kafka Streams settings, in place of the service's own. */
    Map<String, String> streams();
}
