package dev.discern.cli.tracking;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.Terminal;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.events.EventSource;
import dev.discern.formats.events.OfflineMonitor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Follows tracks offline. */
@Command(description = "Follow tracks offline: observations in, and a step out for each.")
public final class MonitorCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OBSERVATIONS",
            description = "JSON Lines, a JSON array or a CSV log (standard input).")
    private @Nullable Path file;

    @Mixin
    private RateOptions rates;

    @Mixin
    private ColumnOptions columns;

    @Option(names = "--detections", description = "Print every detection, and no steps.")
    private boolean detectionsOnly;

    @Option(names = "--json", description = "Changes nothing: the output is always JSON.")
    boolean json;

    public MonitorCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        TrackerOptions options = rates.withSeed(model.seed());
        Columns names = Columns.of(columns.given());
        Policy policy = model.policy(terminal);
        EventSource source =
                new EventSource(null, "", String.valueOf(model.file().getFileName()), policy.detectable());
        OfflineMonitor monitor = new OfflineMonitor(
                new Tracker(policy.model(), policy, options), source, terminal.out(), detectionsOnly);
        OfflineMonitor.Counts counts = file == null || file.toString().equals("-")
                ? monitor.run(terminal.in(), names)
                : Source.of(file).stream(in -> monitor.run(in, names));
        terminal.err()
                .println("steps " + counts.steps() + ", detections " + counts.detections() + ", gaps " + counts.gaps()
                        + ", duplicates " + counts.duplicates() + ", late " + counts.late() + ", unusable "
                        + counts.unusable());
        return 0;
    }
}
