package dev.discern.monitorservice.stream;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.store.PackedStore;
import dev.discern.monitorservice.store.PackedStoreBuilder;
import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Counts;
import dev.discern.monitorservice.tracks.Outputs;
import dev.discern.monitorservice.tracks.Partition;
import dev.discern.monitorservice.tracks.Sent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;

/** A partition with an open track, a closed one, a record ahead of its seq and one that waits, from its changelog. */
class RestoreTest extends OnBench {
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void whatThisVersionLogsGoesOn() throws IOException {
        bench.send("open", 0, "heads");
        bench.send("open", 1, "tails");
        bench.send("closed", 0, "heads", "'end':true");
        bench.pass(6);
        bench.send("open", 3, "tails");
        bench.define("coin", "id1", 2, "p2");
        bench.send("waiting", 0, "heads");
        List<String> log = bench.records("discern.monitor-tracks-changelog").stream()
                .map(record -> HEX.formatHex(record.key()) + " " + HEX.formatHex(record.value()))
                .toList();
        Files.write(Path.of("target/changelog.txt"), log);
        checkGoesOn(log);
    }

    /** The sample is a copy of what the test above once wrote, and must never change. */
    @Test
    void whatFormatOneLoggedGoesOn() throws IOException {
        checkGoesOn(Files.readAllLines(Path.of("src/test/resources/changelog-1.txt")));
    }

    private void checkGoesOn(List<String> log) {
        bench.define("coin", "id1", 2, "p2");
        bench.policies.put("p2", Bench.COIN);
        MockProcessorContext<byte[], byte[]> context = new MockProcessorContext<>();
        context.setCurrentSystemTimeMs(bench.surroundings.clock().millis());
        PackedStore store = new PackedStoreBuilder("tracks", new LongAdder()).build();
        store.init(context.getStateStoreContext(), store);
        log.forEach(line -> store.restore(HEX.parseHex(line, 0, 8), HEX.parseHex(line, 9, line.length())));
        Partition partition = new Partition(0, store, bench.surroundings, new Outputs(context, () -> {}));
        assertThat(partition.view().counts(bench.monitor("coin"))).isEqualTo(new Counts(3, 1, 0, 0, 0, 0, 1, 1));

        partition.accept(List.of(sent("open", 2), sent("closed", 0)));
        partition.tick(context.currentSystemTimeMs());
        assertThat(context.forwarded(Topics.STEPS))
                .flatMap(steps -> Bundle.in(steps.record().headers()))
                .map(step -> Bench.json(step.value()))
                .map(step -> step.get("track").asText() + " " + step.get("seq") + " "
                        + step.get("verdict").asText())
                .containsExactly("open 2 biased", "open 3 biased", "waiting 0 null");
        assertThat(context.forwarded(Topics.DETECTIONS))
                .map(detection ->
                        Bench.json(detection.record().value()).get("policy").asText())
                .containsExactly("p1");
    }

    private static Sent sent(String track, int seq) {
        String json = "{\"monitor\":\"coin\",\"track\":\"%s\",\"seq\":%d,\"state\":\"tails\"}".formatted(track, seq);
        return new Sent(null, json.getBytes(UTF_8), 0);
    }
}
