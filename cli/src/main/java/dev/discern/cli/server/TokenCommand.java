package dev.discern.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Figures;
import dev.discern.formats.topics.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Create, list or revoke the tokens of a server.")
public final class TokenCommand implements Callable<Integer> {
    private enum Action {
        CREATE,
        LIST,
        REVOKE
    }

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "create|list|revoke", description = "What to do.")
    private Action action;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "Who or what the token is for.")
    private @Nullable String name;

    @Option(names = "--role", paramLabel = "read|ingest|admin", description = "What a new token may do (read).")
    private Role role = Role.READ;

    @Mixin
    private ServerOptions options;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    public TokenCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (action == Action.LIST) {
            JsonNode tokens = options.connect(terminal).get("/api/tokens?limit=10000");
            terminal.print(json, tokens.path("items"), () -> table(tokens.path("items")));
        } else if (name == null) {
            throw new BadInputException("give the token's name");
        } else if (action == Action.CREATE) {
            JsonNode token = options.connect(terminal).send("POST", "/api/tokens", Map.of("name", name, "role", role));
            terminal.err().println("This is the only time that the token is shown.");
            terminal.print(json, token, () -> List.of(token.path("token").asText()));
        } else {
            Server server = options.connect(terminal);
            server.call(server.request(Server.route("tokens", name)).DELETE());
        }
        return 0;
    }

    private static List<String> table(JsonNode tokens) {
        List<String> columns = List.of("name", "role", "created");
        List<List<String>> rows = new ArrayList<>(List.of(columns));
        tokens.forEach(token -> rows.add(
                columns.stream().map(column -> token.path(column).asText()).toList()));
        return Figures.table(rows);
    }
}
