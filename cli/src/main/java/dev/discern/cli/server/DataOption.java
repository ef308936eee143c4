package dev.discern.cli.server;

import dev.discern.stack.Installation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The folder of the local stack. */
final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where `up` keeps its data and its token (.discern, beside the discern script).")
    private @Nullable Path folder;

    Path folder() {
        return folder == null ? Installation.current().defaultData() : folder;
    }
}
