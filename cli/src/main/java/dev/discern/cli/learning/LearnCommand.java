package dev.discern.cli.learning;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.cli.tracking.ColumnOptions;
import dev.discern.engine.learning.Learner;
import dev.discern.engine.model.Grid;
import dev.discern.formats.Source;
import dev.discern.formats.learning.LearningOptions;
import dev.discern.formats.learning.LearningReport;
import dev.discern.formats.learning.LearningText;
import dev.discern.formats.learning.LearningWork;
import dev.discern.formats.learning.SiteFile;
import dev.discern.formats.model.ModelJson;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Turns a labelled log into a model. */
@Command(description = "Learn a model, with thresholds that keep an error rate, from a labelled log.")
public final class LearnCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "LOG",
            description = "CSV or JSON Lines with track, label and state; seq, action and end are optional.")
    private Path log;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL.json",
            description = "Where the model goes.")
    private Path output;

    @Option(
            names = "--error",
            paramLabel = "E",
            description = "The share of a class's tracks that may get a wrong verdict (0.02).")
    private @Nullable String error;

    @Option(names = "--groups", paramLabel = "g=a;h=b,c", description = "Ask only which group holds the truth.")
    private @Nullable String groups;

    @Mixin
    private ColumnOptions columns;

    @Option(names = "--grid", paramLabel = "SIDE", description = "Turn x and y into square cells of this side.")
    private @Nullable String cell;

    @Option(
            names = "--site",
            paramLabel = "SITE.json",
            description = "Turn x and y into states by this file's grid and zones.")
    private @Nullable Path siteFile;

    @Option(names = "--no-endings", description = "Where tracks end is no evidence, as when the log cut them short.")
    private boolean noEndings;

    @Option(names = "--no-refine", description = "Keep the probabilities as counted.")
    private boolean noRefine;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    public LearnCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputFile file = OutputFile.of(output, log, siteFile == null ? log : siteFile);
        SiteFile site = siteFile == null ? new SiteFile(null, null) : SiteFile.read(Source.of(siteFile));
        LearningOptions options = new LearningOptions(
                error == null ? null : Numbers.parse(error),
                !noEndings,
                !noRefine,
                groups == null ? null : ModelOptions.groups(groups),
                columns.given(),
                cell == null ? site.grid() : new Grid(0, 0, Numbers.parse(cell), null, null),
                site.zones());
        Learner.Result result = LearningWork.learn(Source.of(log), options, terminal.progress());
        file.write(out -> ModelJson.write(result.model(), out));
        terminal.print(json, LearningReport.of(result.findings()), () -> LearningText.lines(result.findings()));
        return 0;
    }
}
