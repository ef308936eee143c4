package dev.discern.cli.analysis;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.simulation.SimulationOptions;
import dev.discern.formats.simulation.SimulationReport;
import dev.discern.formats.simulation.SimulationView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Measure the time and cost to a verdict, and the errors, on simulated targets.")
public final class SimulateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Option(names = "--tracks", paramLabel = "N", description = "How many tracks in all (${DEFAULT-VALUE}).")
    private int tracks = SimulationOptions.DEFAULT_TRACKS;

    @Option(names = "--max-transitions", paramLabel = "N", description = "When to give a track up (${DEFAULT-VALUE}).")
    private int maxTransitions = SimulationOptions.DEFAULT_TRANSITIONS;

    @Option(
            names = {"--switching", "--switching-rate"},
            paramLabel = "P",
            description = "Show what this rate costs in false revisions, and how soon it notices a change.")
    private double switchingRate;

    @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw the beliefs of a few tracks.")
    private @Nullable Path plot;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    public SimulateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        SimulationOptions options =
                new SimulationOptions(model.options(), tracks, maxTransitions, model.seed(), switchingRate);
        OutputFile picture = plot == null ? null : OutputFile.of(plot, model.file());
        Policy policy = model.policy(terminal);
        SimulationReport report = SimulationReport.of(policy, options, terminal.progress());
        if (picture != null) {
            picture.write(SimulationView.svg(report, policy.model()));
        }
        terminal.print(json, report, () -> SimulationView.lines(report));
        return 0;
    }
}
