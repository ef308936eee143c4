package dev.discern.cli.learning;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.cli.tracking.ColumnOptions;
import dev.discern.cli.tracking.RateOptions;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.Source;
import dev.discern.formats.evaluation.EvaluationOptions;
import dev.discern.formats.evaluation.EvaluationPage;
import dev.discern.formats.evaluation.EvaluationReport;
import dev.discern.formats.evaluation.EvaluationText;
import dev.discern.formats.evaluation.EvaluationWork;
import dev.discern.formats.policy.PolicyOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores a model on a labelled log. */
@Command(description = "Replay a labelled log, and report how many verdicts are right, wrong or missing.")
public final class EvaluateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Parameters(index = "1", paramLabel = "LOG", description = "Labelled tracks that the model was not learned from.")
    private Path log;

    @Option(
            names = {"--baseline", "--compare"},
            paramLabel = "MODEL",
            description = "Another model, to compare with on the same tracks.")
    private @Nullable Path baseline;

    @Mixin
    private RateOptions rates;

    @Mixin
    private ColumnOptions columns;

    @Option(names = "--html", paramLabel = "FILE", description = "Also write the report as a page with plots.")
    private @Nullable Path html;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    public EvaluateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputFile page =
                html == null ? null : OutputFile.of(html, model.file(), log, baseline == null ? log : baseline);
        PolicyOptions given = model.options();
        TrackerOptions assumed = rates.withSeed(model.seed());
        EvaluationOptions options = new EvaluationOptions(
                given.prior(),
                given.groups(),
                given.threshold(),
                assumed.sensorErrorRate(),
                assumed.switchingRate(),
                columns.given());
        EvaluationReport report = EvaluationWork.evaluate(
                Source.of(model.file()),
                baseline == null ? null : Source.of(baseline),
                Source.of(log),
                options,
                terminal.progress());
        if (page != null) {
            page.write(out -> EvaluationPage.write(report, out));
        }
        terminal.print(json, report, () -> EvaluationText.lines(report));
        return 0;
    }
}
