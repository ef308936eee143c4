package dev.discern.monitorservice.stream;

import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Sent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.internals.RecordHeaders;

/** Turns what a consumer polled into a record for each {@link Bundle}. */
final class Bundling {
    private Bundling() {}

    /** A bundle has the offset of its first record, which Streams commits for as long as it has not processed it. */
    static ConsumerRecords<byte[], byte[]> of(ConsumerRecords<byte[], byte[]> polled) {
        Map<TopicPartition, List<ConsumerRecord<byte[], byte[]>>> bundled = new HashMap<>();
        for (TopicPartition partition : polled.partitions()) {
            bundled.put(partition, of(polled.records(partition)));
        }
        return new ConsumerRecords<>(bundled, polled.nextOffsets());
    }

    private static List<ConsumerRecord<byte[], byte[]>> of(List<ConsumerRecord<byte[], byte[]>> records) {
        List<ConsumerRecord<byte[], byte[]>> bundles = new ArrayList<>();
        Bundle bundle = new Bundle();
        for (int next = 0; next < records.size(); ) {
            ConsumerRecord<byte[], byte[]> first = records.get(next);
            while (next < records.size() && !bundle.isFull()) {
                bundle.add(Sent.of(records.get(next++)));
            }
            bundles.add(inPlaceOf(first, bundle.pack()));
        }
        return bundles;
    }

    private static ConsumerRecord<byte[], byte[]> inPlaceOf(ConsumerRecord<byte[], byte[]> first, byte[] bundle) {
        return new ConsumerRecord<>(
                first.topic(),
                first.partition(),
                first.offset(),
                Math.max(0, first.timestamp()),
                first.timestampType(),
                ConsumerRecord.NULL_SIZE,
                bundle.length,
                null,
                bundle,
                new RecordHeaders(),
                first.leaderEpoch());
    }
}
