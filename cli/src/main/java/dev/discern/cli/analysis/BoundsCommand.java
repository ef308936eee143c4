package dev.discern.cli.analysis;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.formats.Source;
import dev.discern.formats.bounds.BoundsOptions;
import dev.discern.formats.bounds.BoundsReport;
import dev.discern.formats.bounds.BoundsView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Bound the error of the paper's policy exactly, and find the horizon for a wanted error.")
public final class BoundsCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Option(
            names = "--true-prior",
            paramLabel = "a=P,b=P",
            description = "How common each really is, if not as --prior says.")
    private @Nullable String truePrior;

    @Option(
            names = "--horizon",
            paramLabel = "N",
            description = "How many transitions the curves show (${DEFAULT-VALUE}).")
    private int horizon = BoundsOptions.DEFAULT_HORIZON;

    @Option(names = "--error", paramLabel = "P", description = "The wanted error (${DEFAULT-VALUE}).")
    private double error = BoundsOptions.DEFAULT_ERROR;

    @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw the bounds.")
    private @Nullable Path plot;

    @Option(names = "--json", description = "Print JSON, with the curve of every pair.")
    private boolean json;

    public BoundsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        BoundsOptions options = new BoundsOptions(
                model.options(),
                truePrior == null ? null : ModelOptions.numbers("--true-prior", truePrior),
                horizon,
                error);
        OutputFile picture = plot == null ? null : OutputFile.of(plot, model.file());
        BoundsReport report = BoundsReport.of(Source.of(model.file()), options, terminal.progress());
        if (picture != null) {
            picture.write(BoundsView.svg(report));
        }
        terminal.print(json, report, () -> BoundsView.lines(report));
        return 0;
    }
}
