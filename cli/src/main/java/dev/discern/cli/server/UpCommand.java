package dev.discern.cli.server;

import dev.discern.cli.Terminal;
import dev.discern.stack.LocalStack;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Run the whole system on this machine, until Ctrl-C.")
public final class UpCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private UpOptions options;

    public UpCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (LocalStack stack = options.start(terminal)) {
            terminal.println("Discern is ready at " + stack.url());
            terminal.text().flush();
            // Until a signal ends the JVM, whose shutdown closes the stack.
            Thread.currentThread().join();
        }
        return 0;
    }
}
