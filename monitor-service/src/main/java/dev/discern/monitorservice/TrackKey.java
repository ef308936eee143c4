package dev.discern.monitorservice;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.apache.kafka.clients.producer.internals.BuiltInPartitioner;

/** The Kafka key of a track's records, {@code monitor/track}, and the partition that it belongs on. */
public final class TrackKey {
    private TrackKey() {}

    public static byte[] of(String monitor, String track) {
        return (monitor + "/" + track).getBytes(UTF_8);
    }

    /** The monitor's name holds no slash, though the track's may. */
    public static String monitor(byte[] key) {
        return new String(key, 0, slash(key), UTF_8);
    }

    public static String track(byte[] key) {
        int start = Math.min(key.length, slash(key) + 1);
        return new String(key, start, key.length - start, UTF_8);
    }

    /** As Java's producer chooses. */
    public static int partition(byte[] key, int partitions) {
        return BuiltInPartitioner.partitionForKey(key, partitions);
    }

    private static int slash(byte[] key) {
        int index = 0;
        while (index < key.length && key[index] != '/') {
            index++;
        }
        return index;
    }
}
