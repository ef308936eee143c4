package dev.discern.cli.tracking;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that reads a log. */
public final class ColumnOptions {
    @Option(
            names = "--columns",
            paramLabel = "FIELD=NAME",
            split = ",",
            description = "What the log calls a field, as in track=block_id,state=event.")
    private @Nullable Map<String, String> columns;

    public @Nullable Map<String, String> given() {
        return columns;
    }
}
