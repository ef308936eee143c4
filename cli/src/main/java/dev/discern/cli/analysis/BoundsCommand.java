package dev.discern.cli.analysis;

import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Not built yet. */
@Command(description = "Not built yet.")
public final class BoundsCommand implements Callable<Integer> {
    private final Terminal terminal;

    public BoundsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.err().println("not built yet");
        return Discern.FAILURE;
    }
}
