package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.formats.topics.Topics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class RewindsTest {
    @Test
    void aRewoundPartitionCommitsNothingUntilItIsReadAgain() throws IOException {
        TopicPartition committedBefore = new TopicPartition(Topics.OBSERVATIONS, 0);
        TopicPartition neverCommitted = new TopicPartition(Topics.OBSERVATIONS, 1);
        TopicPartition untouched = new TopicPartition(Topics.OBSERVATIONS, 2);
        OffsetAndMetadata far = new OffsetAndMetadata(900);
        Map<TopicPartition, OffsetAndMetadata> offered =
                Map.of(committedBefore, far, neverCommitted, far, untouched, far);

        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                PacedConsumer consumer = new PacedConsumer(
                        Map.of("bootstrap.servers", "127.0.0.1:" + silent.getLocalPort()), () -> false)) {
            consumer.assign(offered.keySet());
            consumer.seek(committedBefore, new OffsetAndMetadata(100));
            consumer.seekToBeginning(List.of(neverCommitted));
        }

        Rewinds rewinds = Rewinds.ofThisThread();
        assertThat(rewinds.committable(offered)).containsOnlyKeys(untouched);
        rewinds.read(List.of(committedBefore));
        assertThat(rewinds.committable(offered)).containsOnlyKeys(untouched, committedBefore);
    }
}
