package dev.discern.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    private static final Path SCENARIOS = Cli.CASES.resolve("scenarios");

    @ParameterizedTest
    @CsvSource({"park.csv,53", "recommender.csv,10.3", "patrol.csv,31", "probes.csv,20.2"})
    void theFastStrategyMeetsItsTargets(String file, double most) throws IOException {
        JsonNode report = Cli.run("simulate", SCENARIOS.resolve(file), "--tracks", 24_000, "--json")
                .json();

        assertThat(report.at("/transitions/mean/value").asDouble()).isLessThanOrEqualTo(most);
        assertThat(report.at("/wrong/value").asDouble()).isLessThanOrEqualTo(0.02);
        assertThat(report.at("/undecided/value").asDouble()).isZero();
    }

    @Test
    void aRareCandidateIsNotClearedByItsPriorAlone() throws IOException {
        JsonNode report = Cli.run("simulate", SCENARIOS.resolve("park.csv"), "--prior", "normal=0.99", "--json")
                .json();

        assertThat(report.at("/candidates/1/candidate").asText()).isEqualTo("intruder");
        assertThat(report.at("/candidates/1/wrong/low").asDouble()).isLessThan(0.02);
    }

    @Test
    void verdictsNameGroupsAndComeSooner() throws IOException {
        JsonNode report = Cli.run(
                        "simulate",
                        SCENARIOS.resolve("patrol.csv"),
                        "--groups",
                        "benign=type0;type1,type2,type3",
                        "--json")
                .json();

        assertThat(report.at("/candidates/2/verdicts").fieldNames())
                .toIterable()
                .containsExactly("benign", "type1+type2+type3");
        assertThat(report.at("/transitions/mean/value").asDouble()).isLessThan(29);
        assertThat(report.get("candidates"))
                .allSatisfy(row -> assertThat(row.at("/wrong/low").asDouble()).isLessThan(0.021));
    }

    @Test
    void aModelThatIsNotDetectableIsSimulatedAndSaidToBeSo() throws IOException {
        Cli simulate = Cli.run(
                "simulate",
                Cli.CASES.resolve("detectability/paper-example-1.csv"),
                "--initial=1",
                "--max-transitions=100",
                "--json");

        assertThat(simulate.exit()).isZero();
        assertThat(simulate.err()).contains("not detectable");
        assertThat(simulate.json().get("detectable").asBoolean()).isFalse();
        assertThat(simulate.json().at("/candidates/0/right/value").asDouble()).isCloseTo(0.7, within(0.03));
        assertThat(simulate.json().at("/candidates/1/right/value").asDouble()).isCloseTo(0.4, within(0.03));
    }

    @Test
    void aHigherSwitchingRateCostsFalseRevisionsAndNoticesSooner() throws IOException {
        Path park = SCENARIOS.resolve("park.csv");
        JsonNode low = Cli.run("simulate", park, "--switching=1e-6", "--tracks=400", "--json")
                .json()
                .get("switching");
        JsonNode high = Cli.run("simulate", park, "--switching=1e-3", "--tracks=400", "--json")
                .json()
                .get("switching");

        assertThat(high.at("/falseRevisionsPer1000/value").asDouble())
                .isGreaterThan(low.at("/falseRevisionsPer1000/value").asDouble());
        assertThat(high.at("/delay/mean/value").asDouble())
                .isLessThan(low.at("/delay/mean/value").asDouble());
    }

    @ParameterizedTest
    @CsvSource({"intruder,model.json,normal", "recommender,model.csv.gz,type5"})
    void thePapersExperimentsRunFromExampleToPlots(
            String experiment, String name, String candidate, @TempDir Path folder) {
        Path model = folder.resolve(name);
        Path beliefs = folder.resolve("beliefs.svg");
        Path bounds = folder.resolve("bounds.svg");

        assertThat(Cli.run("example", experiment, "-o", model).exit()).isZero();
        assertThat(Cli.run("simulate", model, "--strategy=uniform", "--tracks=60", "--plot", beliefs)
                        .out())
                .contains("truth \\ verdict", candidate);
        assertThat(Cli.run("bounds", model, "--plot", bounds).out()).contains("the error is at most 0.02 after");

        assertThat(beliefs).content().contains("<svg", candidate);
        assertThat(bounds).content().contains("<svg", "upper bound");
    }
}
