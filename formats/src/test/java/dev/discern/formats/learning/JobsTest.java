package dev.discern.formats.learning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Settings;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.model.ModelFiles;
import dev.discern.formats.model.ModelJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Learning and evaluation as the solver service runs them, and the schema of the model between the two. */
class JobsTest {
    private static final Path ROOT = Path.of(System.getProperty("discern.root"));
    private static final Source TRAIN = Source.of(ROOT.resolve("examples/logs/museum-train.csv.gz"));
    private static final Source TEST = Source.of(ROOT.resolve("examples/logs/museum-test.csv.gz"));

    private static JsonNode json(String text) throws IOException {
        return Json.mapper().readTree(text);
    }

    private static Outcome run(JobKind kind, Map<String, Source> inputs, String options) throws IOException {
        return kind.work().run(new Inputs(inputs), json(options), Progress.NONE);
    }

    private static String artefact(Outcome outcome) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        outcome.artefact().writer().accept(out);
        return out.toString(UTF_8);
    }

    private static String learn(Source log, String options) throws IOException {
        return artefact(run(JobKind.LEARN, Map.of("log", log), options));
    }

    @Test
    void theOrderOfRowsChangesNothing() throws IOException {
        List<String> rows = new ArrayList<>(
                TRAIN.read(in -> new String(in.readAllBytes(), UTF_8)).lines().toList());
        Collections.shuffle(rows.subList(1, rows.size()), new Random(5));

        assertThat(learn(Source.of("shuffled", String.join("\n", rows)), "{}")).isEqualTo(learn(TRAIN, "{}"));
    }

    @Test
    void twoVersionsAreComparedOnTheSameTracks() throws IOException {
        Source model = Source.of("<script>new", learn(TRAIN, "{}"));
        Source stricter = Source.of("old", learn(TRAIN, "{\"error\":0.0001}"));

        Outcome outcome = run(JobKind.EVALUATE, Map.of("model", model, "baseline", stricter, "log", TEST), "{}");

        JsonNode report = Json.mapper().valueToTree(outcome.report());
        JsonNode right = report.at("/baseline/comparison/right");
        double gain = report.at("/overall/right/value").asDouble()
                - report.at("/baseline/overall/right/value").asDouble();
        assertThat(right.get("onlyModel").asLong() - right.get("onlyBaseline").asLong())
                .isEqualTo(Math.round(gain * report.at("/size/tracks").asInt()));
        assertThat(right.get("pValue").asDouble()).isLessThan(0.001);
        assertThat(report.at("/overall/wrong/value").asDouble()).isLessThan(0.02);
        assertThat(artefact(outcome)).contains("&lt;script&gt;new", "<svg").doesNotContain("<script", "src=", "href=");
    }

    @Test
    void theTradeOffAgreesWithARunAtThatThreshold() throws IOException {
        Map<String, Source> inputs = Map.of("model", Source.of("model", learn(TRAIN, "{}")), "log", TEST);

        JsonNode all = Json.mapper()
                .valueToTree(
                        run(JobKind.EVALUATE, inputs, "{\"threshold\":0.8}").report())
                .get("overall");

        JsonNode row = all.at("/tradeOff/2");
        assertThat(row.get("threshold").asDouble()).isEqualTo(0.8);
        assertThat(List.of(row.get("right"), row.get("wrong"), row.get("undecided")))
                .containsExactly(all.at("/right/value"), all.at("/wrong/value"), all.at("/undecided/value"));
        assertThat(row.get("time").asDouble())
                .isEqualTo(all.at("/time/mean/value").asDouble());
    }

    @Test
    void badOptionsAreRefusedBeforeTheJobRuns() {
        assertThatThrownBy(() -> JobKind.LEARN.work().check(json("{\"error\":2}")))
                .hasMessageContaining("0.02 for 2%");
        assertThatThrownBy(() -> JobKind.LEARN.work().check(json("{\"grid\":{\"cell\":0}}")))
                .hasMessageContaining("above 0");
        assertThatThrownBy(() -> JobKind.EVALUATE.work().check(json("{\"columns\":{\"trak\":\"id\"}}")))
                .hasMessageContaining("trak");
    }

    @Test
    void modelFilesMeetThePublishedSchema() throws IOException {
        JsonNode published = Json.mapper()
                .readTree(ROOT.resolve("docs/schemas/model.schema.json").toFile());
        JsonSchema schema =
                JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012).getSchema(published);
        String site = "{\"grid\":{\"cell\":2},\"zones\":{\"gate\":[[0,0],[1,0],[0,1]]},\"groups\":{\"g\":[\"a\"]}}";
        String located = learn(Source.of("points", "track,label,x,y\n1,a,0,0\n1,a,3,3\n2,b,0,0\n2,b,-3,3\n"), site);
        ByteArrayOutputStream park = new ByteArrayOutputStream();
        ModelJson.write(ModelFiles.read(Source.of(ROOT.resolve("examples/cases/scenarios/park.csv"))), park);

        for (String model : List.of(located, learn(TRAIN, "{}"), park.toString(UTF_8))) {
            assertThat(schema.validate(json(model))).isEmpty();
        }
        assertThat(json(located).get("positions").fieldNames()).toIterable().containsExactly("gate", "r1c-2", "r1c1");
        assertThat(schema.validate(json(located.replace("\"cell\":2.0", "\"cell\":-1"))))
                .hasSize(1);
        assertThat(published.get("properties").fieldNames())
                .toIterable()
                .containsAll(Arrays.stream(Settings.class.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList());
    }
}
