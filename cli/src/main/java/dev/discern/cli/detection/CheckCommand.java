package dev.discern.cli.detection;

import dev.discern.cli.Discern;
import dev.discern.cli.ModelOptions;
import dev.discern.cli.Terminal;
import dev.discern.formats.policy.CheckReport;
import dev.discern.formats.policy.Checker;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Say whether the true candidate can be found out for certain, and why. Exits 1 if it cannot.")
public final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        CheckReport report = new Checker(model.model(), terminal.progress()).check();
        terminal.print(json, report, report::explanation);
        return report.detectable() ? 0 : Discern.NOT_DETECTABLE;
    }
}
