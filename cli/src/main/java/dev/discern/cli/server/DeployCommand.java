package dev.discern.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.ModelOptions;
import dev.discern.cli.Terminal;
import dev.discern.cli.tracking.RateOptions;
import dev.discern.engine.BadInputException;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.policy.PolicyOptions;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Upload a model, synthesise its policy, and return once a monitor applies it.")
public final class DeployCommand implements Callable<Integer> {
    private static final Pattern TIME = Pattern.compile("(\\d{1,9}) ?(s|m|min|h|d|)");

    private final Terminal terminal;

    @Mixin
    private ModelOptions model;

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "Of the model and the monitor.")
    private String name;

    @Option(names = "--idle", paramLabel = "TIME", description = "Close a track that is silent for 90s, 2h, … (30m).")
    private @Nullable String idle;

    @Mixin
    private RateOptions rates;

    @Mixin
    private ServerOptions server;

    @Option(names = "--json", description = "Print the monitor as JSON.")
    private boolean json;

    public DeployCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Map<String, Object> settings = settings();
        PolicyOptions options = model.options();
        requireFile();
        Deployer deployer = new Deployer(server.connect(terminal), name, terminal.progress());
        JsonNode version = deployer.upload(
                BodyPublishers.ofFile(model.file()), model.file().toString());
        JsonNode job = deployer.synthesise(version, options);
        JsonNode monitor = deployer.activate(job, settings);
        if (!job.path("detectable").asBoolean()) {
            ModelOptions.warnNotDetectable(terminal);
        }
        terminal.print(
                json,
                monitor,
                () -> List.of(
                        job.path("headline").asText(),
                        "The monitor \"" + name + "\" takes observations: version " + version.path("version")
                                + " of the model, revision " + monitor.path("revision") + "."));
        return 0;
    }

    private void requireFile() {
        if (!Files.isRegularFile(model.file())) {
            String cause = Files.exists(model.file()) ? "this must be a file, not a folder or a pipe" : "no such file";
            throw new BadInputException(cause).in(model.file().toString());
        }
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = new HashMap<>();
        TrackerOptions tracker = rates.withSeed(model.seed());
        settings.put("seed", tracker.seed());
        settings.put("sensorErrorRate", tracker.sensorErrorRate());
        settings.put("switchingRate", tracker.switchingRate());
        if (idle != null) {
            settings.put("idleSeconds", seconds(idle));
        }
        return settings;
    }

    private static long seconds(String text) {
        Matcher time = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!time.matches() || Long.parseLong(time.group(1)) == 0) {
            throw new BadInputException("--idle: \"" + text + "\" is not a time such as 90s, 30m, 2h or 1d");
        }
        TimeUnit unit = switch (time.group(2)) {
            case "m", "min" -> TimeUnit.MINUTES;
            case "h" -> TimeUnit.HOURS;
            case "d" -> TimeUnit.DAYS;
            default -> TimeUnit.SECONDS;
        };
        return unit.toSeconds(Long.parseLong(time.group(1)));
    }
}
