package dev.discern.cli.reach;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Cli;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that PRISM and Storm wrote, against the values that were published with them. */
class PublishedValuesTest {
    @TempDir
    Path folder;

    @Test
    void everyBenchmarkHasItsExactValueAndAPolicyThatPassesItsAudit() throws IOException {
        Path data = Cli.sharedData("reach");
        List<String[]> rows = rows(data);
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Path model = data.resolve(row[0] + ".tra.gz");
            Path policy = folder.resolve(row[0] + ".csv");
            JsonNode report = reach(model, row[4], row[5], row[6], "--policy", policy);
            assertThat(List.of(report.get("states"), report.get("choices"), report.get("transitions")))
                    .map(JsonNode::asText)
                    .containsExactly(row[1], row[2], row[3]);
            assertHolds(report, Numbers.parse(row[7]), 0);
            JsonNode audit =
                    reach(model, row[4], row[5], row[6], "--audit", policy).get("audit");
            assertThat(audit.get("optimalEverywhere").asBoolean()).as(row[0]).isTrue();
        }
    }

    @Test
    void everyDialectGivesItsValue() throws IOException {
        Path data = Cli.sharedData("formats");
        List<String[]> rows = rows(data);
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            JsonNode report =
                    reach(data.resolve(row[0].endsWith(".drn") ? row[0] : row[0] + ".tra"), row[2], row[3], row[4]);
            assertThat(report.get("states").asText()).isEqualTo(row[1]);
            assertHolds(report, Numbers.parse(row[5]), row[6].contains("not exact") ? 1e-6 : 0);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "prism-explicit/robot.pexp, goal2, hazard, 0.9",
        "prism-generated/robot.drn, goal2, hazard, 0.9",
        "prism-generated/robot.umb, goal2, hazard, 0.9",
        "prism-generated/robot-unzipped.umb, goal1, '', 0.5",
        "prism-explicit/mdp-deadlocks.tra, 5, '', 0.5",
        "prism-explicit/mdp_simple_mod.tra, 2, '', 0.9",
        "storm-explicit/mdp_whitespaces.tra, 5, 1, 1",
        "storm-drn/brp-16-2.drn.gz, init, '', 1"
    })
    void theOtherFilesAreReadAndSurviveEveryConversion(String file, String target, String avoid, double value)
            throws IOException {
        Path model = Cli.sharedData("formats").resolve(file);
        assertHolds(reach(model, target, avoid, ""), value, 0);
        for (String ending : List.of("json", "drn", "tra.gz", "pexp")) {
            Path converted = folder.resolve("converted." + ending);
            assertThat(Cli.run("convert", model, "-o", converted).exit()).isZero();
            assertHolds(reach(converted, target, avoid, ""), value, 0);
            model = converted;
        }
    }

    @Test
    void severalRewardStructuresSurviveConversionToSeparateFiles() throws IOException {
        Path converted = folder.resolve("robot.tra");
        Cli.run("convert", Cli.sharedData("formats/prism-explicit/robot.pexp"), "-o", converted);
        // Three steps earn 9.188 by PRISM's own count; no run stops, since no state is a deadlock.
        assertHolds(reach(converted, "deadlock", "", "3", "--reward", "energy"), 9.188, 0);
    }

    private static void assertHolds(JsonNode report, double value, double slack) {
        double lower = report.get("lower").asDouble();
        double upper = report.get("upper").asDouble();
        assertThat(value).isBetween(lower - slack, upper + slack);
        assertThat(upper - lower).isLessThanOrEqualTo(1e-6 * value);
        assertThat(report.get("status").asText()).isEqualTo("converged");
    }

    private static JsonNode reach(Path model, String target, String avoid, String horizon, Object... more)
            throws IOException {
        List<Object> args = new ArrayList<>(List.of("reach", model, "--target", target));
        args.addAll(avoid.isEmpty() ? List.of() : List.of("--avoid", avoid));
        args.addAll(horizon.isEmpty() ? List.of() : List.of("--horizon", horizon));
        args.addAll(List.of(more));
        Cli result = Cli.run(args.toArray());
        assertThat(result.exit()).as(result.err()).isZero();
        return result.json();
    }

    private static List<String[]> rows(Path data) throws IOException {
        return Files.readAllLines(data.resolve("expected.csv")).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }
}
