package dev.discern.cli.analysis;

import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.engine.examples.IntruderExample;
import dev.discern.engine.examples.RecommenderExample;
import dev.discern.engine.model.Model;
import dev.discern.formats.model.ModelCsv;
import dev.discern.formats.model.ModelJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write the model of one of the detection paper's experiments.")
public final class ExampleCommand implements Callable<Integer> {
    private enum Experiment {
        INTRUDER,
        RECOMMENDER
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "intruder|recommender", description = "Which experiment.")
    private Experiment experiment;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            description = "The file to write, as CSV if it is named so. Without one, JSON goes to standard output.")
    private @Nullable Path output;

    @Option(
            names = "--size",
            paramLabel = "N",
            description = "The side of the intruder's grid (8), or the number of items (10).")
    private @Nullable Integer size;

    @Option(
            names = "--types",
            paramLabel = "N",
            description = "The recommender's types of customer (${DEFAULT-VALUE}).")
    private int types = RecommenderExample.PAPER_TYPES;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the recommender's tastes (0).")
    private long seed;

    public ExampleCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Model model = experiment == Experiment.INTRUDER
                ? IntruderExample.model(Objects.requireNonNullElse(size, IntruderExample.PAPER_SIZE))
                : RecommenderExample.model(
                        Objects.requireNonNullElse(size, RecommenderExample.PAPER_ITEMS), types, seed);
        if (output == null) {
            ModelJson.write(model, terminal.out());
        } else if (output.toString().toLowerCase(Locale.ROOT).matches(".*\\.csv(\\.gz)?")) {
            OutputFile.of(output).write(out -> ModelCsv.write(model.mdp(), out));
        } else {
            OutputFile.of(output).write(out -> ModelJson.write(model, out));
        }
        return 0;
    }
}
