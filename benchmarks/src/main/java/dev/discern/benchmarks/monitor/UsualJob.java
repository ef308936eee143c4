package dev.discern.benchmarks.monitor;

import static java.util.Objects.requireNonNull;

import dev.discern.benchmarks.monitor.PeerLogic.Result;
import dev.discern.benchmarks.monitor.PeerLogic.Seen;
import dev.discern.benchmarks.monitor.PeerLogic.Stepped;
import dev.discern.formats.topics.Topics;
import java.util.Properties;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsBuilder;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.kstream.Consumed;
import org.apache.kafka.streams.kstream.KStream;
import org.apache.kafka.streams.kstream.Produced;
import org.apache.kafka.streams.processor.api.ContextualFixedKeyProcessor;
import org.apache.kafka.streams.processor.api.FixedKeyProcessorContext;
import org.apache.kafka.streams.processor.api.FixedKeyRecord;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.jspecify.annotations.Nullable;

/** The job as Kafka Streams' guide teaches it: the DSL, data binding, RocksDB, and defaults but for exactly once. */
public final class UsualJob {
    private static final String STORE = "tracks";

    private UsualJob() {}

    public static void main(String[] args) {
        Peer.Setup setup = Peer.Setup.of(args);
        Properties settings = new Properties();
        settings.put(StreamsConfig.APPLICATION_ID_CONFIG, setup.id());
        settings.put(StreamsConfig.NUM_STREAM_THREADS_CONFIG, setup.threads());
        settings.put(StreamsConfig.BOOTSTRAP_SERVERS_CONFIG, setup.kafka());
        settings.put(StreamsConfig.STATE_DIR_CONFIG, setup.folder());
        settings.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        StreamsBuilder builder = new StreamsBuilder();
        builder.addStateStore(Stores.keyValueStoreBuilder(
                Stores.persistentKeyValueStore(STORE), Serdes.String(), Serdes.ByteArray()));
        KStream<String, Stepped> steps = builder.stream(
                        Topics.OBSERVATIONS, Consumed.with(Serdes.String(), Serdes.ByteArray()))
                .mapValues(PeerLogic::read)
                .processValues(() -> new Tracking(new PeerLogic(setup.policy())), STORE);
        Produced<String, byte[]> json = Produced.with(Serdes.String(), Serdes.ByteArray());
        steps.mapValues(PeerLogic::write).to(Peer.steps(setup.id()), json);
        steps.filter((key, step) -> !step.detections().isEmpty())
                .mapValues(PeerLogic::write)
                .to(Peer.detections(setup.id()), json);
        KafkaStreams streams = new KafkaStreams(builder.build(), settings);
        Runtime.getRuntime().addShutdownHook(new Thread(streams::close));
        streams.start();
    }

    private static final class Tracking extends ContextualFixedKeyProcessor<String, Seen, Stepped> {
        private final PeerLogic logic;
        private @Nullable KeyValueStore<String, byte[]> store;

        Tracking(PeerLogic logic) {
            this.logic = logic;
        }

        @Override
        public void init(FixedKeyProcessorContext<String, Stepped> context) {
            super.init(context);
            store = context.getStateStore(STORE);
        }

        @Override
        public void process(FixedKeyRecord<String, Seen> record) {
            Result result = logic.apply(record.value(), requireNonNull(store).get(record.key()));
            if (result != null) {
                store.put(record.key(), result.state());
                context().forward(record.withValue(result.step()));
            }
        }
    }
}
