package dev.discern.formats.outline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.engine.examples.IntruderExample;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Json;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class OutlineTest {
    @Test
    void thePolicySurveilsInTheParkAndNowhereElse() {
        Outline outline = Outline.of(Synthesis.of(IntruderExample.model(), Strategy.FAST, Progress.NONE));

        assertThat(outline.states())
                .hasSize(outline.stateCount())
                .allSatisfy(state -> assertThat(state.advice())
                        .containsExactly(state.labels().contains("park") ? "surveil" : "observe"));
    }

    @Test
    void aStateIsWrittenWithOnlyWhatItHas() {
        JsonNode json = Json.mapper().valueToTree(Outline.of(IntruderExample.model()));

        assertThat(json.at("/states/0").toString())
                .isEqualTo("{\"name\":\"r0c0\",\"position\":{\"x\":0.0,\"y\":0.0},\"initial\":true,"
                        + "\"next\":[1,2],\"actions\":[\"observe\"]}");
        assertThat(json.at("/groups/1").toString())
                .isEqualTo("{\"name\":\"intruder\",\"members\":[\"intruder\"],\"prior\":0.5,\"threshold\":0.98}");
    }

    @Test
    void aLargeModelIsCutAndNamesNoStateBeyondTheCut() {
        Outline outline = Outline.of(IntruderExample.model(120));

        assertThat(outline.stateCount()).isGreaterThan(Outline.MOST_STATES);
        assertThat(outline.states()).hasSize(Outline.MOST_STATES);
        assertThat(outline.states().stream()
                        .flatMapToInt(state -> Arrays.stream(state.next()))
                        .max())
                .hasValue(Outline.MOST_STATES - 1);
    }
}
