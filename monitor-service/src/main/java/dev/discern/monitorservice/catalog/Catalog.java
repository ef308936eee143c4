package dev.discern.monitorservice.catalog;

import dev.discern.engine.BadInputException;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.topics.MonitorDefinition;
import org.jspecify.annotations.Nullable;

/** What a stream thread may ask about monitors. No call blocks. */
public interface Catalog {
    /** The newest definition of a monitor, as far as this instance has heard. */
    @Nullable
    MonitorDefinition monitor(String name);

    /** Each definition of this name from before this time, in epoch milliseconds, has been heard and understood. */
    long completeAsOf(String name);

    /**
     * The policy of a definition, or null while it is loading. Asking starts the load.
     *
     * @throws BadInputException if waiting would not help
     */
    @Nullable
    Policy policy(MonitorDefinition definition);

    /** Has a definition's policy loaded, and kept in memory for a while. */
    void keep(MonitorDefinition definition);
}
