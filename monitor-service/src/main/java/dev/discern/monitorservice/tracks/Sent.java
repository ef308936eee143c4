package dev.discern.monitorservice.tracks;

import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** A record as its sender wrote it, with the time at which Kafka took it, in epoch milliseconds. */
public record Sent(byte @Nullable [] key, byte @Nullable [] value, long millis) {
    /** Holds the sender's key on a record that has been re-routed. */
    static final String KEY_HEADER = "discern-sent-key";

    public static Sent of(ConsumerRecord<byte[], byte[]> record) {
        Header original = record.headers().lastHeader(KEY_HEADER);
        byte[] key = original == null ? record.key() : original.value();
        return new Sent(key, record.value(), Math.max(0, record.timestamp()));
    }
}
