package dev.discern.benchmarks.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.discern.benchmarks.monitor.PeerLogic.Result;
import dev.discern.benchmarks.monitor.PeerLogic.Seen;
import dev.discern.formats.topics.Topics;
import java.nio.file.Path;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.serialization.AbstractDeserializationSchema;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/**
 * The job as Flink's guide teaches it: keyed state on the heap, exactly-once checkpoints each second, and a
 * transactional sink. Its producer batches and compresses as the service's does.
 */
public final class FlinkJob {
    private static final long CHECKPOINT_MILLIS = 1_000;

    private FlinkJob() {}

    /** A record for one of the output topics. */
    public record Event(boolean detection, byte[] key, byte[] value) {}

    public static void main(String[] args) throws Exception {
        Peer.Setup setup = Peer.Setup.of(args);
        Configuration settings = new Configuration()
                .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, Path.of(setup.folder()).toUri().toString());
        StreamExecutionEnvironment flink = StreamExecutionEnvironment.createLocalEnvironment(setup.threads(), settings);
        flink.enableCheckpointing(CHECKPOINT_MILLIS).getConfig().enableObjectReuse();
        KafkaSource<Seen> observations = KafkaSource.<Seen>builder()
                .setBootstrapServers(setup.kafka())
                .setTopics(Topics.OBSERVATIONS)
                .setGroupId(setup.id())
                .setValueOnlyDeserializer(new Reading())
                .build();
        flink.fromSource(observations, WatermarkStrategy.noWatermarks(), "observations")
                .keyBy(seen -> seen.monitor() + "/" + seen.track())
                .process(new Tracking(setup.policy()))
                .sinkTo(sink(setup));
        flink.execute();
    }

    private static KafkaSink<Event> sink(Peer.Setup setup) {
        String steps = Peer.steps(setup.id());
        String detections = Peer.detections(setup.id());
        return KafkaSink.<Event>builder()
                .setBootstrapServers(setup.kafka())
                .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
                .setTransactionalIdPrefix(setup.id())
                .setProperty("transaction.timeout.ms", "600000")
                .setProperty("batch.size", "262144")
                .setProperty("linger.ms", "100")
                .setProperty("compression.type", "lz4")
                .setRecordSerializer((event, context, timestamp) ->
                        new ProducerRecord<>(event.detection() ? detections : steps, event.key(), event.value()))
                .build();
    }

    private static final class Reading extends AbstractDeserializationSchema<Seen> {
        private static final long serialVersionUID = 1L;

        @Override
        public Seen deserialize(byte[] json) {
            return PeerLogic.read(json);
        }
    }

    private static final class Tracking extends KeyedProcessFunction<String, Seen, Event> {
        private static final long serialVersionUID = 1L;

        private final String policyFile;
        private transient @Nullable PeerLogic logic;
        private transient @Nullable ValueState<byte[]> state;

        Tracking(String policyFile) {
            this.policyFile = policyFile;
        }

        @Override
        public void open(OpenContext context) {
            logic = new PeerLogic(policyFile);
            state = getRuntimeContext().getState(new ValueStateDescriptor<>("track", byte[].class));
        }

        @Override
        public void processElement(Seen seen, Context context, Collector<Event> out) throws Exception {
            Result result = requireNonNull(logic).apply(seen, requireNonNull(state).value());
            if (result == null) {
                return;
            }
            state.update(result.state());
            byte[] key = context.getCurrentKey().getBytes(UTF_8);
            byte[] value = PeerLogic.write(result.step());
            out.collect(new Event(false, key, value));
            if (!result.step().detections().isEmpty()) {
                out.collect(new Event(true, key, value));
            }
        }
    }
}
