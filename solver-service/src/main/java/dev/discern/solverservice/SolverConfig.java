package dev.discern.solverservice;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.OptionalInt;

/** How much a solver takes on. */
@ConfigMapping(prefix = "discern.solver")
public interface SolverConfig {
    /** How many jobs run at once. */
    @WithDefault("2")
    int slots();

    @WithDefault("1h")
    Duration timeLimit();

    /** The heap of each job. By default the slots share 70% of the machine's or the container's memory. */
    OptionalInt memoryMegabytes();
}
