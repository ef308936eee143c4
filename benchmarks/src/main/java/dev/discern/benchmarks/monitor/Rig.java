package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Client;
import dev.discern.benchmarks.Command;
import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import dev.discern.formats.policy.PolicyFile;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.stack.StackOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A fresh stack with one monitor deployed, whose service has its default settings and 512 MB of heap. */
final class Rig implements AutoCloseable {
    static final String MONITOR = "bench";

    /** {@code -Dflags} adds to them, to attach a profiler for example. */
    private static final String[] FLAGS = ("-Xmx512m " + System.getProperty("flags", "")).split(" +");

    private final Path folder;
    private final Model model = ModelFiles.read(Source.of("model.csv", Workload.model()));
    private final LocalStack stack;

    Rig(Path folder) throws Exception {
        this.folder = Files.createDirectories(folder);
        stack = LocalStack.start(new StackOptions(folder.resolve("stack"))
                .only(Part.KAFKA, Part.MONITOR)
                .jvmFlags(Part.MONITOR, FLAGS));
        deploy();
    }

    Kafka kafka() {
        return new Kafka(stack.kafka());
    }

    Child service() {
        return stack.child(Part.MONITOR);
    }

    Workload workload(int tracks) {
        return new Workload(MONITOR, model, tracks);
    }

    /** Creates a peer's topics and starts its JVM, with the flags for streaming and four times the service's heap. */
    Process start(Peer peer) throws Exception {
        kafka().create(Peer.steps(peer.id()), Peer.detections(peer.id()));
        List<String> flags = new ArrayList<>(List.of("-Xms256m", "-Xmx2g"));
        flags.addAll(StackOptions.STREAMING_FLAGS);
        Path own = Files.createDirectories(folder.resolve(peer.id()));
        Process process = Command.jvm(
                        flags, peer.mainClass(), stack.kafka(), folder.resolve("policy"), own, peer.id(), peer.threads)
                .inheritIO()
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        return process;
    }

    Client client() {
        return new Client(stack);
    }

    JsonNode awaitStatus(Predicate<JsonNode> condition) throws IOException, InterruptedException {
        return client().awaitStatus(MONITOR, condition);
    }

    @Override
    public void close() throws IOException {
        stack.close();
        FileUtils.deleteDirectory(folder.toFile());
    }

    /** Leaves what a deployment leaves, a definition and a cached policy, so that no other service has to run. */
    private void deploy() throws Exception {
        ByteArrayOutputStream policy = new ByteArrayOutputStream();
        PolicyFile.write(Synthesis.of(model, Strategy.FAST, Progress.NONE), policy);
        String digest =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(policy.toByteArray()));
        Path cache =
                Files.createDirectories(stack.data().resolve(service().name()).resolve("policies"));
        Files.write(cache.resolve(digest), policy.toByteArray());
        Files.write(folder.resolve("policy"), policy.toByteArray());
        String definition = Records.write(
                new MonitorDefinition(MonitorDefinition.FORMAT, MONITOR, "1", 1, "ring", digest, 0, 1_800, 0, 0));
        try (Producer<byte[], byte[]> producer = kafka().producer(Map.of())) {
            producer.send(new ProducerRecord<>(
                            Topics.MONITORS,
                            MONITOR.getBytes(StandardCharsets.UTF_8),
                            definition.getBytes(StandardCharsets.UTF_8)))
                    .get();
        }
        awaitStatus(status -> true);
    }
}
