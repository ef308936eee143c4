package dev.discern.benchmarks.start;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.discern.benchmarks.Command;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.benchmarks.learning.MuseumLog;
import dev.discern.stack.Installation;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The offline commands on small inputs, against a bare JVM that parses one line of JSON. */
public final class CommandStart {
    private static final String HEAP = "1g";
    private static final String LINE = "{\"track\":\"t\",\"state\":\"r0c0\"}";
    private static final int REPEATS = 7;

    private CommandStart() {}

    public static void run(Path folder, Report report) throws Exception {
        List<List<Object>> commands = commands(folder);
        double[][] seconds = new double[commands.size() + 2][REPEATS];
        for (int repeat = 0; repeat < REPEATS; repeat++) {
            for (int i = 0; i < commands.size(); i++) {
                seconds[i][repeat] =
                        Command.discern(HEAP, commands.get(i).toArray()).seconds();
            }
            seconds[commands.size()][repeat] = bare(IntoTree.class);
            seconds[commands.size() + 1][repeat] = bare(IntoTokens.class);
        }
        double tree = medianMillis(seconds[commands.size()]);
        for (int i = 0; i < commands.size(); i++) {
            report.measure("`" + commands.get(i).get(0) + "`, small input", medianMillis(seconds[i]), "ms")
                    .against("bare JVM", tree, Goal.atMost(3));
        }
        report.measure("`check`, small input", medianMillis(seconds[0]), "ms")
                .against("bare JVM, tokens only", medianMillis(seconds[commands.size() + 1]), Goal.atMost(3));
    }

    private static List<List<Object>> commands(Path folder) throws IOException {
        Path model = Path.of("examples/cases/scenarios/park.csv");
        Path observation = Files.writeString(folder.resolve("observation.jsonl"), LINE);
        Path log = folder.resolve("log.csv");
        MuseumLog.write(Files.newOutputStream(log), 2_000, 1, 1);
        Path learned = folder.resolve("learned.json");
        return List.of(
                List.of("check", model),
                List.of("solve", model, "-o", folder.resolve("policy")),
                List.of("monitor", model, observation),
                List.of("simulate", model),
                List.of("bounds", model),
                List.of("reach", model, "--candidate", "normal", "--target", "r1c0"),
                List.of("convert", model, "-o", folder.resolve("model.json")),
                List.of("learn", log, "-o", learned),
                List.of("evaluate", learned, log),
                List.of("example", "intruder", "-o", folder.resolve("example.csv")));
    }

    /** With only Jackson and this class on the path, and not the many jars that the benchmarks' own jar names. */
    private static double bare(Class<?> main) throws IOException, InterruptedException, URISyntaxException {
        Path benchmarks = jarOf(main);
        List<String> path =
                new ArrayList<>(List.of(benchmarks.resolveSibling("classes").toString()));
        for (Class<?> part :
                List.of(JsonFactory.class, ObjectMapper.class, com.fasterxml.jackson.annotation.JsonValue.class)) {
            path.add(jarOf(part).toString());
        }
        return Command.measure(new ProcessBuilder(
                        Installation.java(), "-cp", String.join(File.pathSeparator, path), main.getName()))
                .seconds();
    }

    private static Path jarOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private static double medianMillis(double[] seconds) {
        return 1000 * Arrays.stream(seconds).sorted().toArray()[seconds.length / 2];
    }

    /** Parses the line as Jackson's guide does. */
    public static final class IntoTree {
        private IntoTree() {}

        public static void main(String[] args) throws IOException {
            System.out.println(new ObjectMapper().readTree(LINE).size());
        }
    }

    /** Only goes through the line's tokens. */
    public static final class IntoTokens {
        private IntoTokens() {}

        public static void main(String[] args) throws IOException {
            try (JsonParser json = new JsonFactory().createParser(LINE)) {
                json.nextToken();
                System.out.println(json.skipChildren().currentToken());
            }
        }
    }
}
