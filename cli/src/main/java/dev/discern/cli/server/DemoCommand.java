package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Terminal;
import dev.discern.engine.examples.IntruderExample;
import dev.discern.formats.model.ModelJson;
import dev.discern.formats.policy.PolicyOptions;
import dev.discern.stack.LocalStack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(description = "Run the whole system with the intruder example and simulated targets, until Ctrl-C.")
public final class DemoCommand implements Callable<Integer> {
    private static final String MONITOR = "intruder";
    private static final Map<String, Integer> SIMULATION = Map.of("targets", 24, "intervalMillis", 500);

    private final Terminal terminal;

    @Mixin
    private UpOptions options;

    public DemoCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (LocalStack stack = options.start(terminal)) {
            Server server = new Server(stack.url(), stack.token());
            deploy(server);
            server.send("PUT", Server.route("monitors", MONITOR) + "/simulation", SIMULATION);
            // A browser sends no fragment, so the token reaches no server's log.
            terminal.println("\nOpen " + stack.url() + "/#token=" + URLEncoder.encode(stack.token(), UTF_8) + "\n");
            terminal.println("Simulated people cross a site, and some are intruders. Detections follow; Ctrl-C stops.");
            terminal.text().flush();
            // The stack reports its own troubles, so the feed need not.
            new DetectionFeed(server, MONITOR, "identified,revised,unexplained", new PrintWriter(Writer.nullWriter()))
                    .follow(null, detection -> DetectionText.print(detection, terminal));
        }
        return 0;
    }

    /** An earlier run has left the monitor in place, perhaps with changes by the user. */
    private void deploy(Server server) throws IOException, InterruptedException {
        Deployer deployer = new Deployer(server, MONITOR, terminal.progress());
        if (server.get("/api/monitors").findValuesAsText("name").contains(MONITOR)) {
            deployer.awaitReady(server.get(Server.route("monitors", MONITOR)));
            return;
        }
        ByteArrayOutputStream model = new ByteArrayOutputStream();
        ModelJson.write(IntruderExample.model(), model);
        JsonNode version = deployer.upload(BodyPublishers.ofByteArray(model.toByteArray()), MONITOR);
        deployer.activate(deployer.synthesise(version, PolicyOptions.NONE), Map.of());
    }
}
