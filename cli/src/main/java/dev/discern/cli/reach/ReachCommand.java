package dev.discern.cli.reach;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.discern.cli.Discern;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.engine.reach.Solution.Status;
import dev.discern.formats.Json;
import dev.discern.formats.explicit.ExplicitFiles;
import dev.discern.formats.reach.Answer;
import dev.discern.formats.reach.ObjectiveName;
import dev.discern.formats.reach.Question;
import dev.discern.formats.reach.ReachOptions;
import dev.discern.formats.reach.ReachReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Bound the greatest probability of reaching a target before a forbidden set, and find the policy.",
        abbreviateSynopsis = true,
        sortOptions = false)
public final class ReachCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A model: Discern's CSV or JSON, or .tra, .pexp, .drn or .umb from PRISM or Storm.")
    private @Nullable Path file;

    @Option(names = "--target", paramLabel = "T", description = "Labels or states, as in goal,s7 or done&!failed.")
    private @Nullable List<String> target;

    @Option(names = "--avoid", paramLabel = "A", description = "Labels or states (the model's forbidden states).")
    private @Nullable List<String> avoid;

    @Option(names = "--labels", paramLabel = "F", description = "The .lab file (the one beside a .tra file).")
    private @Nullable Path labels;

    @Option(names = "--states", paramLabel = "F", description = "A .sta file, to call states by their values.")
    private @Nullable Path states;

    @Option(names = "--candidate", paramLabel = "NAME", description = "Which candidate of a model with several.")
    private @Nullable String candidate;

    @Option(names = "--initial", paramLabel = "STATE", description = "The state to report (the model's own start).")
    private @Nullable String initial;

    @Option(names = "--horizon", paramLabel = "N", description = "Allow at most N transitions.")
    private @Nullable Integer horizon;

    @Option(names = "--policy", paramLabel = "OUT.csv", description = "Write the policy.")
    private @Nullable Path policy;

    @Option(names = "--values", paramLabel = "OUT.csv", description = "Write every state's interval.")
    private @Nullable Path values;

    @Option(names = "--audit", paramLabel = "POLICY.csv", description = "Judge this policy against the best.")
    private @Nullable Path audit;

    @Option(
            names = "--objective",
            paramLabel = "NAME",
            description = "reach (the default); safety; v1, discounted; v2, P(target) - P(avoid) - steps;"
                    + " v3, P(target) - gamma P(avoid); v4, steps; v5, gamma P(target) - steps; or reward.")
    private @Nullable ObjectiveName objective;

    @Option(names = "--discount", paramLabel = "D", description = "For v1.")
    private @Nullable Double discount;

    @Option(names = "--gamma", paramLabel = "G", description = "For v5, and for v3 (1).")
    private @Nullable Double gamma;

    @Option(names = "--reward", paramLabel = "NAME", description = "Maximise this reward structure of the model.")
    private @Nullable String reward;

    @Option(names = "--rewards", paramLabel = "F", description = "Maximise those in a table of state,action,reward.")
    private @Nullable Path rewards;

    @Option(names = "--precision", paramLabel = "E", description = "Relative, or absolute for v2, v3 and v5 (1e-6).")
    private @Nullable Double precision;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "Then report the interval reached (300).")
    private @Nullable Double timeLimit;

    @Option(names = "--timing", description = "Say on standard error how long reading and solving took.")
    private boolean timing;

    @Option(names = "--json", description = "Print only the JSON, without the summary on standard error.")
    private boolean json;

    @Mixin
    private SystemArguments system;

    public ReachCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ReachOptions options = options();
        ModelPaths paths = paths(options);
        OutputFile policyFile = policy == null ? null : OutputFile.of(policy, paths.paths());
        OutputFile valuesFile = values == null ? null : OutputFile.of(values, paths.paths());
        long start = System.nanoTime();
        Question question = Question.read(paths.inputs(), options);
        long read = System.nanoTime();
        Answer answer = Answer.solve(question, paths.inputs(), terminal.progress());
        if (timing) {
            double solving = (System.nanoTime() - read) / 1e9;
            terminal.err().printf(Locale.ROOT, "Read in %.3f s, solved in %.3f s%n", (read - start) / 1e9, solving);
        }
        if (policyFile != null) {
            policyFile.write(answer::writePolicy);
        }
        if (valuesFile != null) {
            valuesFile.write(answer::writeValues);
        }
        print(answer.report());
        return answer.status() == Status.OUT_OF_TIME ? Discern.FAILURE : 0;
    }

    private ModelPaths paths(ReachOptions options) {
        if (file == null && options.system() == null) {
            throw new BadInputException("name a model file, or describe a system with --gaussian");
        }
        if (policy != null
                && values != null
                && policy.toAbsolutePath()
                        .normalize()
                        .equals(values.toAbsolutePath().normalize())) {
            throw new BadInputException("--policy and --values name the same file");
        }
        ModelPaths paths = new ModelPaths(file)
                .with(ExplicitFiles.LABELS, labels)
                .with(ExplicitFiles.STATES, states)
                .with(Question.REWARDS, rewards)
                .with(Answer.POLICY, audit);
        return rewards == null && (reward != null || objective == ObjectiveName.REWARD) ? paths.withRewards() : paths;
    }

    private ReachOptions options() {
        return new ReachOptions(
                target,
                avoid,
                candidate,
                initial,
                objective == null && rewards != null ? ObjectiveName.REWARD : objective,
                discount,
                gamma,
                reward,
                horizon,
                precision,
                timeLimit,
                system.options(),
                policy == null ? null : ReachOptions.Table.POLICY);
    }

    private void print(ReachReport report) throws IOException {
        try (JsonGenerator generator = Json.factory().createGenerator(terminal.text())) {
            report.write(generator);
        }
        terminal.text().println();
        terminal.text().flush();
        if (!json) {
            terminal.err().println(report.headline());
            report.notes().forEach(terminal.err()::println);
        }
    }
}
