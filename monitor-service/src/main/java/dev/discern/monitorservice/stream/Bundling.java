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
        for (int first = 0; first < records.size(); first += Bundle.MOST_RECORDS) {
            List<Sent> run = new ArrayList<>(Bundle.MOST_RECORDS);
            for (int at = first; at < Math.min(records.size(), first + Bundle.MOST_RECORDS); at++) {
                run.add(Sent.of(records.get(at)));
            }
            bundles.add(inPlaceOf(records.get(first), new Bundle(run)));
        }
        return bundles;
    }

    private static ConsumerRecord<byte[], byte[]> inPlaceOf(ConsumerRecord<byte[], byte[]> first, Bundle bundle) {
        return new ConsumerRecord<>(
                first.topic(),
                first.partition(),
                first.offset(),
                Math.max(0, first.timestamp()),
                first.timestampType(),
                ConsumerRecord.NULL_SIZE,
                ConsumerRecord.NULL_SIZE,
                null,
                null,
                bundle.asHeaders(),
                first.leaderEpoch());
    }
}
