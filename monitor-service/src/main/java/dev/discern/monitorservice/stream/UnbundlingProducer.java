package dev.discern.monitorservice.stream;

import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Sent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.consumer.ConsumerGroupMetadata;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Callback;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** A stream thread's producer, which sends each step of a {@link Bundle} as a record of its own. */
final class UnbundlingProducer extends KafkaProducer<byte[], byte[]> {
    UnbundlingProducer(Map<String, Object> settings) {
        super(settings, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** Streams hears of every failure, and of the last step's success. */
    @Override
    public Future<RecordMetadata> send(ProducerRecord<byte[], byte[]> record, Callback callback) {
        if (!record.topic().equals(Topics.STEPS)) {
            return super.send(record, callback);
        }
        Callback onFailure = (written, failure) -> {
            if (failure != null) {
                callback.onCompletion(written, failure);
            }
        };
        List<Sent> steps = Bundle.in(record.headers());
        for (int i = 0; i < steps.size() - 1; i++) {
            Future<RecordMetadata> unused = send(steps.get(i), onFailure);
        }
        return send(steps.get(steps.size() - 1), callback);
    }

    @Override
    public void sendOffsetsToTransaction(Map<TopicPartition, OffsetAndMetadata> offsets, ConsumerGroupMetadata group) {
        super.sendOffsetsToTransaction(Rewinds.ofThisThread().committable(offsets), group);
    }

    private Future<RecordMetadata> send(Sent step, Callback callback) {
        return super.send(new ProducerRecord<>(Topics.STEPS, null, step.millis(), step.key(), step.value()), callback);
    }
}
