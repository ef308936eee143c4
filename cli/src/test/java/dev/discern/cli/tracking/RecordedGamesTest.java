package dev.discern.cli.tracking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** People's recorded games of rock, paper, scissors against seven bots, of which the model has six. */
class RecordedGamesTest {
    private static final Path DATA = Path.of(System.getProperty("discern.shared"), "data", "rps-opponents");
    private static final String SEVENTH_BOT = "outcome_transition_dual_dependency";

    private final Map<String, String> bots = new HashMap<>();
    private final Map<String, Integer> rounds = new HashMap<>();
    private final Map<String, List<String>> detections = new HashMap<>();

    @BeforeEach
    void needsTheData() {
        assumeTrue(Files.isDirectory(DATA), "the recorded games are not at " + DATA);
    }

    @Test
    void eachGameOfACandidateIsIdentifiedOnceAndRightly() throws IOException {
        monitor("test.csv.gz");
        bots.values().removeIf(SEVENTH_BOT::equals);

        assertThat(bots)
                .hasSize(71)
                .allSatisfy((game, bot) -> assertThat(detections.get(game))
                        .filteredOn(detection -> !detection.startsWith("unexplained"))
                        .containsExactly("identified " + bot));
    }

    @Test
    void theSeventhBotIsFlaggedAndTheOthersAreNot() throws IOException {
        monitor("train.csv.gz");
        monitor("test.csv.gz");
        List<String> strange = bots.keySet().stream()
                .filter(game -> bots.get(game).equals(SEVENTH_BOT) && rounds.get(game) >= 100)
                .toList();
        List<String> usual = bots.keySet().stream()
                .filter(game -> !bots.get(game).equals(SEVENTH_BOT))
                .toList();

        assertThat(flagged(strange)).isGreaterThanOrEqualTo(0.8);
        assertThat(flagged(usual)).isLessThanOrEqualTo(0.01);
    }

    private double flagged(List<String> games) {
        return games.stream()
                .mapToInt(
                        game -> detections.get(game).stream().anyMatch(kind -> kind.startsWith("unexplained")) ? 1 : 0)
                .average()
                .orElseThrow();
    }

    private void monitor(String log) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (InputStream in = Files.newInputStream(DATA.resolve(log))) {
            Terminal terminal = Terminal.of(in, out, OutputStream.nullOutputStream(), Map.of());
            assertThat(Discern.run(
                            terminal, "monitor", DATA.resolve("model.csv").toString()))
                    .isZero();
        }
        List<String> rows = Source.of(DATA.resolve(log))
                .read(in -> new String(in.readAllBytes(), UTF_8))
                .lines()
                .skip(1)
                .toList();
        List<String> steps = out.toString(UTF_8).lines().toList();
        assertThat(steps).hasSameSizeAs(rows);
        for (int i = 0; i < rows.size(); i++) {
            String[] row = rows.get(i).split(",", -1);
            bots.put(row[0], row[1]);
            rounds.merge(row[0], 1, Integer::sum);
            List<String> raised = detections.computeIfAbsent(row[0], game -> new ArrayList<>());
            JsonNode detection = Json.mapper().readTree(steps.get(i)).get("detection");
            if (detection != null) {
                raised.add(detection.get("kind").asText() + " "
                        + detection.get("verdict").asText());
            }
        }
    }
}
