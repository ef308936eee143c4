package dev.discern.monitorservice.tracks;

import java.util.List;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;

/**
 * A run of records that passes through Kafka Streams as one. Streams spends longer on a record than the tracker does,
 * and the tracks of a run can be fetched from memory together. It travels as a header, which Streams hands on as the
 * object that it is. No topic ever holds one: the consumer makes those of observations, and the producer takes apart
 * those of steps.
 */
public record Bundle(List<Sent> records) implements Header {
    public static final int MOST_RECORDS = 64;

    private static final String KEY = "discern-bundle";
    private static final byte[] NO_VALUE = new byte[0];

    public static List<Sent> in(Headers headers) {
        return ((Bundle) headers.lastHeader(KEY)).records;
    }

    public Headers asHeaders() {
        return new RecordHeaders().add(this);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public byte[] value() {
        return NO_VALUE;
    }
}
