package dev.discern.monitorservice.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Lookahead;
import dev.discern.engine.policy.Plan;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import dev.discern.formats.topics.Topics;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RejectionTest extends OnBench {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            not json                                                              | not valid JSON
            [1]                                                                   | must be a JSON object
            {'track':'a','state':'heads'}                                         | "monitor" is missing
            {'monitor':'coin/a','track':'b','state':'heads'}                      | slash
            {'monitor':'coin','state':'heads'}                                    | track
            {'monitor':'coin','track':'a','seq':1,'action':'fly','state':'heads'} | no action "fly"
            """)
    void anUnusableRecordIsRejectedWholeAndTheStreamGoesOn(String record, String reason) {
        bench.send("a", 0, "heads");
        bench.sendJson("coin/any", record);
        bench.send("a", 1, "heads");
        JsonNode rejection = bench.read(Topics.REJECTED).get(0);
        assertThat(rejection.get("reason").asText()).contains(reason);
        assertThat(rejection.get("record").asText()).isEqualTo(record.replace('\'', '"'));
        assertThat(rejection.get("key").asText()).isEqualTo("coin/any");
        assertThat(bench.steps()).containsExactly("a:0:0", "a:0:1");
        assertThat(bench.counts().rejections()).isOne();
    }

    @Test
    void anObservationOnWhichTheTrackerFailsIsRejectedAndOtherMonitorsGoOn() throws IOException {
        Model model = ModelFiles.read(Source.of("model.csv", """
                model,state,action,next,probability
                *,heads,wait,heads,1
                *,tails,wait,heads,1
                fair,heads,toss,heads,0.5
                fair,heads,toss,tails,0.5
                biased,heads,toss,heads,0.1
                biased,heads,toss,tails,0.9
                """));
        List<Plan> plans = Synthesis.of(model, Strategy.FAST, Progress.NONE).plans();
        Lookahead empty = new Lookahead(9, new int[0], new int[0], new float[0]);
        bench.policies.put("broken", new Policy(model, Strategy.FAST, plans, empty));
        bench.define("other", "id2", 1, "broken");
        bench.sendJson(null, "{'monitor':'other','track':'a','state':'heads'}");
        bench.send("b", 0, "heads");
        assertThat(bench.texts(Topics.REJECTED, "reason"))
                .singleElement()
                .asString()
                .contains("Discern failed");
        assertThat(bench.steps()).containsExactly("b:0:0");
        assertThat(bench.capacity.liveTracks()).isOne();
    }

    @Test
    void aRecordWithoutAValueIsRejected() {
        bench.sendBytes(null, null);
        assertThat(bench.texts(Topics.REJECTED, "reason")).containsExactly("the record has no value");
    }

    @Test
    void aHugeRecordCanBePutTogetherFromPartsThatEachFitTheTopic() throws IOException {
        byte[] key = new byte[2_000_000];
        Arrays.fill(key, (byte) '"');
        byte[] value = new byte[5_000_000];
        new Random(1).nextBytes(value);
        Arrays.fill(value, 0, 2_000_000, (byte) '\\');
        bench.sendBytes(key, value);
        List<TestRecord<byte[], byte[]>> parts = bench.records(Topics.REJECTED);
        assertThat(parts).hasSize(4).allMatch(part -> part.value().length < 7 << 20);
        assertThat(Arrays.equals(joined(parts, "key"), key)).isTrue();
        assertThat(Arrays.equals(joined(parts, "record"), value)).isTrue();
    }

    private static byte[] joined(List<TestRecord<byte[], byte[]>> parts, String field) throws IOException {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        for (TestRecord<byte[], byte[]> record : parts) {
            JsonNode part = Bench.json(record.value());
            whole.write(
                    part.has(field)
                            ? part.get(field).asText().getBytes(UTF_8)
                            : part.get(field + "Base64").binaryValue());
        }
        return whole.toByteArray();
    }
}
