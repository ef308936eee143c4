package dev.discern.cli.server;

import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.stack.DataFolder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which server a command calls, and with which token. */
final class ServerOptions {
    private static final URI USUAL = URI.create("http://127.0.0.1:8080");

    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "The server (DISCERN_SERVER, else the local `up`). DISCERN_TOKEN signs in to it.")
    private @Nullable String server;

    @Mixin
    private DataOption data;

    Server connect(Terminal terminal) throws IOException {
        Optional<URI> local = DataFolder.runningAt(data.folder());
        String named = server == null ? terminal.environment().get("DISCERN_SERVER") : server;
        URI url = named == null ? local.orElse(USUAL) : parse(named);
        String token = givenToken(terminal);
        if (token != null) {
            return new Server(url, token);
        }
        // The local token goes only to the running stack that it belongs to, never to whoever holds a port now.
        Path file = DataFolder.tokenFile(data.folder());
        if (local.filter(own -> isSame(own, url)).isPresent() && Files.exists(file)) {
            return new Server(url, Files.readString(file).strip());
        }
        throw new IOException(
                named == null && local.isEmpty()
                        ? "no Discern is running on " + data.folder() + "; start `discern up`, name its --data, or"
                                + " give --server and DISCERN_TOKEN"
                        : "set DISCERN_TOKEN to sign in to " + url);
    }

    static @Nullable String givenToken(Terminal terminal) {
        String token = terminal.environment().getOrDefault("DISCERN_TOKEN", "").strip();
        if (!token.matches("[!-~]*")) {
            throw new BadInputException("DISCERN_TOKEN must be ASCII with no spaces, since it travels in a header");
        }
        return token.isEmpty() ? null : token;
    }

    private static boolean isSame(URI own, URI url) {
        return own.toString()
                .equals(url.toString().replace("//localhost:", "//127.0.0.1:").replaceAll("/+$", ""));
    }

    private static URI parse(String text) {
        String url = text.contains("://") ? text : "http://" + text;
        if (!url.matches("https?://([a-zA-Z0-9]+([.-]+[a-zA-Z0-9]+)*|\\[[0-9a-fA-F:]+])(:\\d{1,5})?(/[\\w./-]*)?")) {
            throw new BadInputException("--server: \"" + text + "\" is not an address such as " + USUAL);
        }
        return URI.create(url);
    }
}
