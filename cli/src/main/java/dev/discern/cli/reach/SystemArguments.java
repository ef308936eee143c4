package dev.discern.cli.reach;

import dev.discern.engine.BadInputException;
import dev.discern.formats.reach.SystemOptions;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe a linear Gaussian system. */
final class SystemArguments {
    @Option(
            names = "--gaussian",
            description = "In place of FILE, grid the system x' = a x + b u + c + sigma w, with standard normal w."
                    + " The target is then intervals, as in -1:1, and the initial state a number.")
    private boolean gaussian;

    @Option(names = "--a", paramLabel = "A", description = "The system's a (1).")
    private @Nullable Double a;

    @Option(names = "--b", paramLabel = "B", description = "The system's b (1).")
    private @Nullable Double b;

    @Option(names = "--c", paramLabel = "C", description = "The system's c (0).")
    private @Nullable Double c;

    @Option(names = "--sigma", paramLabel = "S", description = "The system's sigma (1).")
    private @Nullable Double sigma;

    @Option(names = "--controls", paramLabel = "FROM:TO", description = "Where the system's u may lie (-1:1).")
    private @Nullable String controls;

    @Option(names = "--safe", paramLabel = "FROM:TO,...", description = "The system's safe set (-3:3).")
    private @Nullable String safe;

    @Option(names = "--cells", paramLabel = "N", description = "The cells of the system's grid (200).")
    private @Nullable Integer cells;

    @Option(names = "--actions", paramLabel = "N", description = "How many of the system's controls to try (41).")
    private @Nullable Integer actions;

    @Nullable
    SystemOptions options() {
        if (!gaussian
                && Stream.of(a, b, c, sigma, controls, safe, cells, actions).anyMatch(Objects::nonNull)) {
            throw new BadInputException("the options of a linear Gaussian system go with --gaussian");
        }
        return gaussian ? new SystemOptions(a, b, c, sigma, controls, safe, cells, actions) : null;
    }
}
