package dev.discern.cli.detection;

import dev.discern.cli.ModelOptions;
import dev.discern.cli.OutputFile;
import dev.discern.cli.Terminal;
import dev.discern.formats.Source;
import dev.discern.formats.policy.Checker;
import dev.discern.formats.policy.Policies;
import dev.discern.formats.policy.PolicyFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Synthesise a model's policy, which other commands take in place of the model.")
public final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "POLICY",
            description = "The file to write.")
    private Path output;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    public SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        OutputFile file = OutputFile.of(output, model.file());
        Checker.Solved solved = Policies.solve(Source.of(model.file()), model.options(), terminal.progress());
        file.write(out -> PolicyFile.write(solved.policy(), out));
        terminal.print(json, solved.report(), solved.report()::explanation);
        terminal.err().println("Wrote " + output);
        return 0;
    }
}
