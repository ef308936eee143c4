package dev.discern.formats.reach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.Outcome;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachWorkTest {
    @Test
    void aJobReadsItsInputsByRoleAndLeavesAValueMap() throws IOException {
        Inputs inputs = new Inputs(Map.of(
                "model", Source.of("a", "3 2 3\n0 0 0 1 wait\n0 1 1 0.25 go\n0 1 2 0.75 go\n"),
                "labels", Source.of("b", "0=\"init\" 1=\"goal\"\n0: 0\n1: 1\n"),
                "states", Source.of("c", "(x,y)\n0:(0,0)\n1:(0,1)\n2:(5,1)\n"),
                "policy", Source.of("d", "state,action\n\"(0,0)\",wait\n")));
        Outcome outcome = new ReachWork().run(inputs, json("{'target':['goal'],'avoid':['(5,1)']}"), Progress.NONE);
        JsonNode report = Json.mapper().valueToTree(outcome.report());
        assertThat(0.25)
                .isBetween(report.get("lower").asDouble(), report.get("upper").asDouble());
        assertThat(report.at("/audit/faults/0/fault").asText()).isEqualTo("never-stops");
        assertThat(outcome.headline()).endsWith("value is 0; it is thrifty and not equalizing.");
        ByteArrayOutputStream values = new ByteArrayOutputStream();
        outcome.artefact().writer().accept(values);
        assertThat(values.toString(UTF_8))
                .startsWith("state,action,lower,upper,x,y\n\"(0,0)\",go,0.24999")
                .endsWith("\"(5,1)\",,0.0,0.0,5.0,1.0\n");
    }

    @Test
    void aSystemNeedsNoModel() throws IOException {
        JsonNode options = json("{'system':{'cells':8},'target':['-1:1'],'initial':'1','horizon':1}");
        assertThat(new ReachWork()
                        .run(new Inputs(Map.of()), options, Progress.NONE)
                        .headline())
                .endsWith("in the gridded model is between 0.68268949 and 0.6826895.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                          | target: name
            {'target':[null]}                           | target: every entry
            {'target':['a'],'horizon':-1}               | horizon: -1
            {'target':['a'],'precision':0}              | precision: 0
            {'target':['a'],'discount':1}               | discount: 1.0
            {'target':['a'],'objective':'v5'}           | gamma: the objective v5 needs one
            {'target':['a'],'gamma':2}                  | gamma: only
            {'target':['1'],'system':{},'initial':'0'}  | target: expected an interval
            {'target':['0:1'],'system':{'sigma':0}}     | sigma: 0.0
            {'target':['0:1'],'system':{'cells':9000000}} | cells and actions
            """)
    void wrongOptionsAreRefusedWhenTheJobIsSubmitted(String options, String complaint) {
        assertThatThrownBy(() -> new ReachWork().check(json(options)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(complaint);
    }

    private static JsonNode json(String text) throws IOException {
        return Json.mapper().readTree(text.replace('\'', '"'));
    }
}
