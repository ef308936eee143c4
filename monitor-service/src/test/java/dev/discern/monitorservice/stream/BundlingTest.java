package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Sent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class BundlingTest {
    private static final TopicPartition PARTITION = new TopicPartition("observations", 2);

    @Test
    void everyRecordComesOutOnceAndEachBundleResumesAtItsFirst() {
        Random random = new Random(1);
        List<ConsumerRecord<byte[], byte[]>> polled = new ArrayList<>();
        for (long offset = 0; offset < 2_000; offset += 1 + random.nextInt(3)) {
            polled.add(new ConsumerRecord<>(PARTITION.topic(), 2, offset, bytes(random), bytes(random)));
        }
        Map<TopicPartition, OffsetAndMetadata> next = Map.of(PARTITION, new OffsetAndMetadata(2_005));
        ConsumerRecords<byte[], byte[]> bundles = Bundling.of(new ConsumerRecords<>(Map.of(PARTITION, polled), next));

        int seen = 0;
        for (ConsumerRecord<byte[], byte[]> bundle : bundles) {
            assertThat(bundle.offset()).isEqualTo(polled.get(seen).offset());
            for (Sent sent : Bundle.in(bundle.headers())) {
                assertThat(sent.key()).isEqualTo(polled.get(seen).key());
                assertThat(sent.value()).isEqualTo(polled.get(seen++).value());
            }
        }
        assertThat(seen).isEqualTo(polled.size()).isGreaterThan(10 * bundles.count());
        assertThat(bundles.nextOffsets()).isEqualTo(next);
    }

    /** Now and then absent, empty or large. */
    private static byte[] bytes(Random random) {
        int draw = random.nextInt(100);
        if (draw < 5) {
            return null;
        }
        byte[] bytes = new byte[draw == 99 ? 100_000 : draw - 5];
        random.nextBytes(bytes);
        return bytes;
    }
}
