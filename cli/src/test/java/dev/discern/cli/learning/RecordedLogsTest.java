package dev.discern.cli.learning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Cli;
import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import dev.discern.formats.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Learns from one part of a log and scores on the other, with default options. */
class RecordedLogsTest {
    @TempDir
    private Path folder;

    private static String discern(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = Terminal.of(InputStream.nullInputStream(), out, err, Map.of());
        int code =
                Discern.run(terminal, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        assertThat(code).as(err.toString(UTF_8)).isZero();
        return out.toString(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"hdfs-blocks, /classes/0, 0.99", "rps-opponents, /overall, 0.95", "sdd-campus, /overall, 0.11"})
    void verdictsOnRecordedTracksKeepTheErrorRate(String name, String scored, double leastRight) throws IOException {
        Path data = Cli.sharedData(name);
        Path model = folder.resolve("model.json");

        discern("learn", data.resolve("train.csv.gz"), "-o", model);
        JsonNode report = Json.mapper().readTree(discern("evaluate", model, data.resolve("test.csv.gz"), "--json"));

        assertThat(report.at(scored + "/right/value").asDouble()).isGreaterThanOrEqualTo(leastRight);
        assertThat(report.at("/overall/wrong/low").asDouble()).isLessThanOrEqualTo(0.02);
    }

    @Test
    void aMonitorGivesTheVerdictsThatTheEvaluationCounted() throws IOException {
        Path logs = Path.of(System.getProperty("discern.root"), "examples", "logs");
        Path model = folder.resolve("museum.json");
        Path test = logs.resolve("museum-test.csv.gz");
        assertThat(discern("learn", logs.resolve("museum-train.csv.gz"), "-o", model))
                .contains("Learned 3 classes");
        Map<String, Integer> identified = new HashMap<>();

        for (String line :
                discern("monitor", model, test, "--detections").lines().toList()) {
            JsonNode detection = Json.mapper().readTree(line);
            if (detection.get("kind").asText().equals("identified")) {
                identified.merge(detection.get("verdict").asText(), 1, Integer::sum);
                assertThat(detection.get("errorRate").asDouble()).isStrictlyBetween(0.0, 0.02);
            }
        }

        JsonNode report = Json.mapper()
                .readTree(discern("evaluate", model, test, "--json", "--html", folder.resolve("page.html")));
        assertThat(identified).hasSize(3);
        assertThat(report.at("/overall/firstVerdicts")).isEqualTo(Json.mapper().valueToTree(identified));
        assertThat(folder.resolve("page.html")).content(UTF_8).contains("prowler");
    }
}
