package dev.discern.stack;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** One Kafka node that is both broker and controller. */
final class KafkaBroker {
    private KafkaBroker() {}

    static Launch launch(StackOptions options, int port) throws IOException {
        Path folder = Files.createDirectories(options.data.resolve(Part.KAFKA.label()));
        Path log = folder.resolve("log");
        Properties settings = settings(Ports.HOST + ":" + port, Ports.HOST + ":" + Ports.free());
        settings.setProperty("log.dirs", log.toString());
        settings.putAll(options.brokerSettings);
        Path file = folder.resolve("server.properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            settings.store(out, "Written at each start");
        }
        List<String> program = new ArrayList<>(
                List.of("-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-Dorg.slf4j.simpleLogger.showDateTime=true"));
        program.add("-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss,SSS");
        program.addAll(Installation.current().broker());
        program.addAll(List.of(file.toString(), log.toString()));
        return new Launch(
                Part.KAFKA,
                folder,
                port,
                options.java(Part.KAFKA, program),
                options.environment(Part.KAFKA),
                () -> Ports.accepts(port));
    }

    private static Properties settings(String broker, String controller) {
        Properties settings = new Properties();
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty("node.id", "1");
        settings.setProperty("controller.quorum.voters", "1@" + controller);
        settings.setProperty("controller.listener.names", "CONTROLLER");
        settings.setProperty("listeners", "PLAINTEXT://" + broker + ",CONTROLLER://" + controller);
        settings.setProperty("auto.create.topics.enable", "false");
        settings.setProperty("group.initial.rebalance.delay.ms", "0");
        // One node keeps one copy, and gains nothing from fifty partitions of each internal topic.
        for (String one : List.of(
                "offsets.topic.replication.factor",
                "offsets.topic.num.partitions",
                "transaction.state.log.replication.factor",
                "transaction.state.log.min.isr",
                "transaction.state.log.num.partitions",
                "share.coordinator.state.topic.replication.factor",
                "share.coordinator.state.topic.min.isr")) {
            settings.setProperty(one, "1");
        }
        // After a crash the broker cannot register until its former session has lapsed.
        settings.setProperty("broker.heartbeat.interval.ms", "500");
        settings.setProperty("broker.session.timeout.ms", "4000");
        settings.setProperty("log.cleaner.dedupe.buffer.size", Integer.toString(32 << 20));
        // Retention and compaction work on whole segments.
        settings.setProperty("log.segment.bytes", Integer.toString(128 << 20));
        return settings;
    }
}
