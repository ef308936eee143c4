package dev.discern.cli.detection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import dev.discern.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckCommandTest {
    private static final Path CASES = Cli.CASES.resolve("detectability");

    static List<NamedCsvRecord> expected() throws IOException {
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(CASES.resolve("expected.csv"))) {
            return rows.stream().toList();
        }
    }

    @ParameterizedTest(name = "row {index}")
    @MethodSource("expected")
    void findsTheStatesFromWhichDetectionIsCertain(NamedCsvRecord row) throws IOException {
        List<Object> args = new ArrayList<>(List.of("check", CASES.resolve(row.getField("file")), "--json"));
        for (String option : List.of("groups", "avoid")) {
            if (!row.getField(option).isEmpty()) {
                args.add("--" + option + "=" + row.getField(option));
            }
        }

        Cli check = Cli.run(args.toArray());

        assertThat(names(check.json().get("detectableFrom")))
                .containsExactlyInAnyOrderElementsOf(Pattern.compile(" ")
                        .splitAsStream(row.getField("detectable_from"))
                        .filter(state -> !state.isEmpty())
                        .toList());
        assertThat(check.exit()).isEqualTo(check.json().get("detectable").asBoolean() ? 0 : 1);
    }

    @Test
    void reportsTheBestEffortOfThePapersExample() throws IOException {
        JsonNode report = Cli.run("check", CASES.resolve("paper-example-1.csv"), "--initial", "1", "--json")
                .json();

        for (String figure : List.of("probability", "upperBound")) {
            assertThat(report.at("/bestEffort/0/" + figure).asDouble()).isCloseTo(0.7, within(1e-6));
            assertThat(report.at("/bestEffort/1/" + figure).asDouble()).isCloseTo(0.4, within(1e-6));
        }
        assertThat(report.at("/obstacle/path")).hasToString("[{\"state\":\"1\",\"action\":\"a1\",\"next\":\"3\"}]");
        assertThat(names(report.at("/obstacle/region"))).containsExactly("3", "4");
    }

    @Test
    void anInitialDistributionIsDetectableOnlyIfAllItsStatesAre() {
        Path model = CASES.resolve("paper-example-1.csv");

        assertThat(Cli.run("check", model, "--initial", "2=0.5,5=0.5").exit()).isZero();
        assertThat(Cli.run("check", model, "--initial", "2=0.9,3=0.1").exit()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "twins-behind-an-exit.csv|--seed=0|no policy surely tells m2 and m3 apart",
                "twins-behind-an-exit.csv|--groups=m1;m2,m3|a in s tells m1 and m2 apart",
                "pairs-but-not-all.csv|--seed=0|after a in s, m2 and m3 may never be told apart",
                "revealed-then-doomed.csv|--seed=0|a in s tells m1 and m2 apart at once",
                "revealed-then-doomed.csv|--avoid=pit|s -a-> y -a-> pit"
            })
    void explainsInTheUsersNames(String file, String option, String sentence) {
        assertThat(Cli.run("check", CASES.resolve(file), option).out()).contains(sentence);
    }

    @Test
    void explainsThePublishedTherapyModelAsNotDetectable() throws IOException {
        Cli check = Cli.run("check", Cli.sharedData("mmdp-hiv/model.csv"), "--json");

        assertThat(check.exit()).isEqualTo(1);
        assertThat(names(check.json().at("/obstacle/region"))).containsExactly("s3");
        assertThat(check.json().at("/obstacle/inseparablePairs")).hasSize(50 * 49 / 2);
    }

    @Test
    void showsHowLongATinyDifferenceTakes(@TempDir Path folder) throws IOException {
        Path model = Files.writeString(folder.resolve("m.csv"), """
                model,state,action,next,probability
                a,s,go,s,0.5
                a,s,go,t,0.5
                b,s,go,s,0.5001
                b,s,go,t,0.4999
                *,t,go,s,1
                """);

        // Wald's approximation, with a divergence of 2e-8.
        assertThat(Cli.run("check", model, "--json")
                        .json()
                        .at("/evidence/hardestPairTransitions")
                        .asDouble())
                .isCloseTo(0.96 * Math.log(49) / 2e-8, within(1e6));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--initial=nowhere|initial: the model has no state \"nowhere\"",
                "--prior=m1=0.5,m2=0.2|sum to 0.7",
                "--prior=m1=1|leave nothing",
                "--prior=m1|expected name=number",
                "--threshold=0.4|above 0.5",
                "--groups=m1,m2|nothing to find out",
                "--groups=m1;m1,m2|listed twice",
                "--avoid=moat|no state or label \"moat\"",
                "--costs=a1=0|above 0"
            })
    void refusesABadOption(String option, String message) {
        Cli check = Cli.run("check", CASES.resolve("paper-example-1.csv"), option);

        assertThat(check.exit()).isEqualTo(2);
        assertThat(check.err()).contains(message);
        assertThat(check.out()).isEmpty();
    }

    @Test
    void aSolvedPolicyStandsForItsModel(@TempDir Path folder) throws IOException {
        Path model = Cli.CASES.resolve("scenarios/probes.csv");
        Path policy = folder.resolve("probes.policy");

        assertThat(Cli.run("solve", model, "-o", policy, "--threshold", "0.9").exit())
                .isZero();

        assertThat(Cli.run("simulate", policy, "--json").json())
                .isEqualTo(Cli.run("simulate", model, "--json", "--threshold", "0.9")
                        .json());
    }

    @Test
    void solveLeavesItsInputAndAnEarlierOutputAlone(@TempDir Path folder) throws IOException {
        Path model = Files.copy(CASES.resolve("one-sided-exit.csv"), folder.resolve("model.csv"));
        Path earlier = Files.writeString(folder.resolve("earlier"), "kept");

        assertThat(Cli.run("solve", model, "-o", model).exit()).isEqualTo(2);
        assertThat(Cli.run("solve", model, "-o", earlier, "--initial", "nowhere")
                        .exit())
                .isEqualTo(2);

        assertThat(model).hasSameBinaryContentAs(CASES.resolve("one-sided-exit.csv"));
        assertThat(earlier).hasContent("kept");
    }

    private static List<String> names(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }
}
