package dev.discern.cli.server;

import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import dev.discern.cli.tracking.ColumnOptions;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Figures;
import dev.discern.formats.Source;
import dev.discern.formats.events.Columns;
import dev.discern.formats.events.ObservationRecords;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Send observations from a file or a pipe to a server.")
public final class SendCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "OBSERVATIONS",
            description = "JSON Lines, a JSON array or a CSV log (standard input).")
    private @Nullable Path file;

    @Option(
            names = {"--monitor", "--name"},
            paramLabel = "NAME",
            description = "The monitor of the observations that name none.")
    private @Nullable String monitor;

    @Mixin
    private ColumnOptions columns;

    @Mixin
    private ServerOptions options;

    @Option(names = "--json", description = "Print the totals as JSON.")
    private boolean json;

    public SendCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Server server = options.connect(terminal);
        // A sensor's token may not read, so only others learn of a mistyped monitor before they send.
        boolean reads = !server.get("/api/session").path("roles").toString().equals("[\"ingest\"]");
        if (monitor != null && reads) {
            server.get(Server.route("monitors", monitor) + "/status");
        }
        try (Sender sender = new Sender(server, terminal.err())) {
            Sender.Totals totals = file == null || file.toString().equals("-")
                    ? send(terminal.in(), sender)
                    : Source.of(file).stream(in -> send(in, sender));
            terminal.print(
                    json,
                    totals,
                    () -> List.of("Sent " + Figures.count(totals.accepted(), "observation")
                            + (totals.rejected() == 0 ? "." : "; " + totals.rejected() + " more could not be used.")));
            return totals.rejected() == 0 ? 0 : Discern.BAD_INPUT;
        }
    }

    private Sender.Totals send(InputStream in, Sender sender) throws IOException {
        try {
            ObservationRecords.read(in, Columns.of(columns.given()), monitor, sender);
        } catch (BadInputException e) {
            sender.pause();
            terminal.err()
                    .println("discern: stopped after "
                            + Figures.count(sender.totals().accepted(), "observation"));
            throw e;
        }
        sender.pause();
        return sender.totals();
    }
}
