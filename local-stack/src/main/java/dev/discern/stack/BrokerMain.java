package dev.discern.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import kafka.Kafka;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;

/** The broker's process. It formats its folder if that is new, in the same JVM, which saves a start. */
public final class BrokerMain {
    private BrokerMain() {}

    /** Takes the file of settings, and the folder of the log. */
    public static void main(String[] args) {
        if (!Files.exists(Path.of(args[1], "meta.properties"))) {
            String[] format = {"format", "--config", args[0], "--cluster-id=" + Uuid.randomUuid()};
            if (StorageTool.execute(format, System.out) != 0) {
                System.exit(1);
            }
        }
        Kafka.main(new String[] {args[0]});
    }
}
