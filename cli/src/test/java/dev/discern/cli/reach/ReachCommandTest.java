package dev.discern.cli.reach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachCommandTest {
    /** From the bank, wait, swim across at once, or take the safer bridge in two steps. */
    private static final String RIVER = """
            state,action,next,probability
            bank,wait,bank,1
            bank,swim,far side,0.6
            bank,swim,river,0.4
            bank,walk,bridge,1
            bridge,cross,far side,0.9
            bridge,cross,river,0.1
            """;

    @TempDir
    Path folder;

    private Path river;

    @BeforeEach
    void writeModel() throws IOException {
        river = Files.writeString(folder.resolve("river.csv"), RIVER);
    }

    @ParameterizedTest
    @CsvSource({
        "--objective=reach, 0.9, walk",
        "--horizon=1, 0.6, swim",
        "--objective=safety, 1, wait",
        "--discount=0.5, 0.3, swim",
        "--objective=v2, -0.8, swim",
        "--objective=v3, 0.8, walk",
        "--objective=v5 --gamma=10, 7, walk",
        "--objective=v4 --horizon=7, 7, wait",
        "--initial=bridge, 0.9, cross"
    })
    void eachObjectiveHasItsValueAndAction(String options, double value, String action) throws IOException {
        JsonNode report = reach((Object[]) options.split(" ", -1)).json();
        assertThat(value)
                .isBetween(report.get("lower").asDouble(), report.get("upper").asDouble());
        assertThat(report.get("upper").asDouble()).isCloseTo(value, within(1e-6));
        assertThat(report.get("action").asText()).isEqualTo(action);
    }

    @Test
    void anInfiniteValueIsSaidToBe() throws IOException {
        Cli result = reach("--objective", "v4");
        assertThat(result.json().get("lower").asText()).isEqualTo("Infinity");
        assertThat(result.err()).contains("without ever stopping");
    }

    @Test
    void rewardsCountUpToAndIncludingTheStateThatStops() throws IOException {
        Path rewards = write("State;Action;Reward\nbank;swim;2,5\nbridge;;1\nfar side;;10\n");
        assertThat(reach("--rewards", rewards).json().get("lower").asDouble()).isCloseTo(10, within(1e-6));
    }

    @Test
    void policiesComeInTheUsersNames() throws IOException {
        Path policy = folder.resolve("policy.csv");
        reach("--policy", policy);
        assertThat(policy).hasContent("state,action\nbank,walk\nbridge,cross");
        reach("--policy", policy, "--horizon", 5);
        assertThat(policy)
                .hasContent(
                        "state,action,from_steps_left,to_steps_left\nbank,swim,1,1\nbank,walk,2,5\nbridge,cross,1,5");
    }

    @Test
    void anAuditNamesTheStateAndActionAtFault() throws IOException {
        JsonNode audit =
                reach("--audit", write("state,action\nbank,swim\n")).json().get("audit");
        assertThat(audit.get("upper").asDouble()).isCloseTo(0.6, within(1e-6));
        assertThat(audit.toString())
                .contains("\"thrifty\":false,\"equalizing\":true")
                .contains("{\"state\":\"bank\",\"action\":\"swim\",\"fault\":\"loses-value\"")
                .contains("\"bestAction\":\"walk\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bridge,cross       | the policy can come to state "bank"
            bank,fly           | line 2: state "bank" has no action "fly"; it has wait, swim, walk
            moon,wait          | line 2: the model has no state "moon"
            bank,wait;bank,swim | line 3: state "bank" has an action already
            """)
    void aBadPolicyIsRefused(String rows, String complaint) throws IOException {
        Cli result = reach("--audit", write("state,action\n" + rows.replace(';', '\n')));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("table.csv: " + complaint);
    }

    @Test
    void runningOutOfTimeGivesTheIntervalReachedAndFails() throws IOException {
        Cli result = reach("--horizon", 9, "--time-limit", 0);
        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.json().get("status").asText()).isEqualTo("out-of-time");
        assertThat(0.9)
                .isBetween(
                        result.json().get("lower").asDouble(),
                        result.json().get("upper").asDouble());
    }

    @Test
    void aGriddedSystemSaysSoAndWritesItsControlsAsNumbers() throws IOException {
        Path policy = folder.resolve("policy.csv");
        Cli result = Cli.run(
                "reach", "--gaussian", "--target", "-1:1", "--initial", "-2.5", "--cells", 4, "--policy", policy);
        assertThat(result.json().at("/notes/0").asText()).contains("gridded model");
        assertThat(policy).hasContent("state,action\n-2.5,1\n-1.5,1\n1.5,-1\n2.5,-1");
    }

    @Test
    void candidatesGoOutAsOneFileEachAndComeBackAsOneModel() throws IOException {
        Path park = Cli.CASES.resolve("scenarios/park.csv");
        Path joined = folder.resolve("joined.json");
        assertThat(Cli.run("reach", park, "--target", "r0c1").err()).contains("name one of");
        Cli.run("convert", park, "-o", folder.resolve("park.drn"));
        Cli.run(
                "convert",
                "normal=" + folder.resolve("park-normal.drn"),
                folder.resolve("park-intruder.drn"),
                "-o",
                joined);
        assertThat(Cli.run("check", joined, "--json").json().get("detectableFrom"))
                .containsExactlyInAnyOrderElementsOf(
                        Cli.run("check", park, "--json").json().get("detectableFrom"));
        JsonNode before = Cli.run("reach", park, "--candidate=intruder", "--target=r3c3", "--horizon=9")
                .json();
        JsonNode after = Cli.run("reach", joined, "--candidate=park-intruder", "--target=r3c3", "--horizon=9")
                .json();
        assertThat(after.get("lower").asDouble())
                .isPositive()
                .isCloseTo(before.get("lower").asDouble(), within(1e-12));
    }

    private Path write(String table) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), table);
    }

    private Cli reach(Object... options) {
        return Cli.run(
                Stream.concat(Stream.of("reach", river, "--target", "far side", "--avoid", "river"), Stream.of(options))
                        .toArray());
    }
}
