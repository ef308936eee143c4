package dev.discern.monitorservice.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.TrackKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.streams.test.TestRecord;
import org.junit.jupiter.api.Test;

class LifetimeTest extends OnBench {
    @Test
    void oneObservationCanRaiseTwoDetectionsEachWithCloudEventsHeaders() {
        bench.send("a", 0, "heads");
        bench.send("a", 1, "tails");
        bench.send("a", 2, "tails", "'end':true");
        List<TestRecord<byte[], byte[]>> detections = bench.records(Topics.DETECTIONS);
        assertThat(detections)
                .extracting(record -> Bench.json(record.value()).get("kind").asText())
                .containsExactly("identified", "closed");
        JsonNode identified = Bench.json(detections.get(0).value());
        Map<String, String> headers = new HashMap<>();
        detections.get(0).headers().forEach(header -> headers.put(header.key(), new String(header.value(), UTF_8)));
        assertThat(headers)
                .containsEntry("ce_specversion", "1.0")
                .containsEntry("ce_id", identified.get("id").asText())
                .containsEntry("ce_time", identified.get("time").asText())
                .containsEntry("ce_type", "dev.discern.detection.identified")
                .containsEntry("ce_source", "/api/monitors/coin")
                .containsEntry("ce_subject", "a");
        assertThat(bench.read(Topics.STEPS).get(2).get("detection")).isEqualTo(identified);
    }

    @Test
    void idlenessCountsOnlyWhileCaughtUp() {
        bench.send("a", 0, "heads");
        bench.pass(30);
        bench.caughtUp = false;
        bench.pass(200);
        bench.caughtUp = true;
        bench.pass(25);
        assertThat(bench.read(Topics.DETECTIONS)).isEmpty();
        bench.pass(5);
        assertThat(bench.texts(Topics.DETECTIONS, "reason")).containsExactly("idle");
        assertThat(bench.counts().liveTracks()).isZero();
    }

    @Test
    void aClosedTrackKnowsItsDuplicatesForTenMinutes() {
        bench.send("a", 0, "heads", "'end':true");
        bench.pass(599);
        bench.send("a", 0, "heads", "'end':true");
        assertThat(bench.steps()).containsExactly("a:0:0");
        bench.pass(1);
        bench.send("a", 0, "heads", "'end':true");
        assertThat(bench.steps()).containsExactly("a:0:0");
        assertThat(bench.texts(Topics.DETECTIONS, "id")).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void pastTheLimitOnLiveTracksNewOnesAreRejectedAndOldOnesGoOn() {
        for (String track : List.of("a", "b", "c", "d", "e", "f")) {
            bench.send(track, 0, "heads");
        }
        assertThat(bench.texts(Topics.REJECTED, "reason"))
                .containsExactly("this instance has reached its limit of 5 live tracks");
        bench.send("a", 1, "heads", "'end':true");
        bench.send("f", 0, "heads");
        assertThat(bench.steps()).endsWith("a:0:1", "f:0:0");
    }

    @Test
    void theViewShowsWhereTracksStand() {
        bench.send("a", 0, "heads");
        bench.send("a", 1, "tails");
        bench.send("b", 0, "heads", "'end':true");
        assertThat(look("a").at("/belief/biased").asDouble()).isEqualTo(0.9);
        assertThat(look("a").get("action").asText()).isEqualTo("toss");
        assertThat(look("b").get("open").asBoolean()).isFalse();
        assertThat(bench.view().sample(bench.monitor("coin"), 10))
                .map(track -> Bench.json(track.getBytes(UTF_8)))
                .containsExactly(look("a"));
    }

    private JsonNode look(String track) {
        String json = bench.view()
                .track(bench.monitor("coin"), TrackKey.of("coin", track))
                .orElseThrow();
        return Bench.json(json.getBytes(UTF_8));
    }
}
