package dev.discern.cli.server;

import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Figures;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print a monitor's detections as they come.")
public final class WatchCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "MONITOR", description = "May be left out if there is only one.")
    private @Nullable String monitor;

    @Option(names = "--from-start", description = "Print the history first.")
    private boolean fromStart;

    @Option(names = "--kind", paramLabel = "K,K", description = "Among identified, revised, unexplained and closed.")
    private @Nullable String kinds;

    @Option(names = "--count", paramLabel = "N", description = "Stop after so many.")
    private long count = Long.MAX_VALUE;

    @Option(names = "--json", description = "Print each as a line of JSON.")
    private boolean json;

    @Mixin
    private ServerOptions options;

    public WatchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (count < 1) {
            throw new BadInputException("--count must be at least 1");
        }
        Server server = options.connect(terminal);
        new DetectionFeed(server, monitor == null ? onlyMonitor(server) : monitor, kinds, terminal.err())
                .follow(fromStart ? "0" : null, detection -> print(detection) && --count > 0);
        return 0;
    }

    private boolean print(String detection) {
        if (!json) {
            return DetectionText.print(detection, terminal);
        }
        terminal.text().println(detection);
        return !terminal.text().checkError();
    }

    private static String onlyMonitor(Server server) throws IOException, InterruptedException {
        List<String> names = server.get("/api/monitors").findValuesAsText("name");
        if (names.size() != 1) {
            throw new BadInputException(
                    names.isEmpty()
                            ? "there is no monitor yet; `discern deploy` makes one"
                            : "say which monitor to watch: " + Figures.list(names));
        }
        return names.get(0);
    }
}
