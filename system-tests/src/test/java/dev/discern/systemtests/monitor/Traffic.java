package dev.discern.systemtests.monitor;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.simulation.Target;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Topics;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** A thousand targets at a time, whose sensors key well, badly or not at all, and now and then repeat or garble. */
final class Traffic {
    static final int TARGETS = 1_000;

    private static final Instant START = Instant.parse("2027-01-02T09:30:00Z");

    private final String monitor;
    private final Model model;
    private final SplittableRandom random;
    private final Walker[] walkers = new Walker[TARGETS];
    private int tracks;
    private int waves;

    Traffic(String monitor, Model model, long seed) {
        this.monitor = monitor;
        this.model = model;
        random = new SplittableRandom(seed);
    }

    long observations() {
        return (long) waves * TARGETS;
    }

    /** Sends one observation of each target and waits for Kafka, so that a track's order in time is that of its seq. */
    void sendWave(Producer<String, String> producer, Writer log)
            throws IOException, ExecutionException, InterruptedException {
        List<Future<RecordMetadata>> sent = new ArrayList<>();
        for (int index = 0; index < TARGETS; index++) {
            if (walkers[index] == null || walkers[index].hasEnded()) {
                walkers[index] = new Walker(tracks++);
            }
            String observation = walkers[index].next();
            for (int copies = random.nextInt(100) == 0 ? 2 : 1; copies > 0; copies--) {
                log.append(observation).append('\n');
                sent.add(producer.send(new ProducerRecord<>(Topics.OBSERVATIONS, walkers[index].key(), observation)));
            }
        }
        for (Future<RecordMetadata> record : sent) {
            record.get();
        }
        waves++;
    }

    private final class Walker {
        private final int number;
        private final Target target = Target.fromPrior(model, random.split());
        private final int length = 5 + random.nextInt(120);
        private int seq;

        Walker(int number) {
            this.number = number;
        }

        boolean hasEnded() {
            return seq == length;
        }

        String key() {
            return switch (number % 4) {
                case 0 -> null;
                case 1 -> "sensor-" + random.nextInt(50);
                default -> monitor + "/t" + number;
            };
        }

        String next() {
            MultiMdp mdp = model.mdp();
            ObjectNode observation = Json.mapper()
                    .createObjectNode()
                    .put("monitor", monitor)
                    .put("track", "t" + number)
                    .put("seq", seq)
                    .put("time", START.plusSeconds(waves).toString());
            if (seq++ > 0) {
                int[] first = mdp.graph().firstChoice();
                int choice = random.nextInt(first[target.state()], first[target.state() + 1]);
                observation.put("action", mdp.actions().name(mdp.actionOf()[choice]));
                target.move(choice);
            }
            observation.put(
                    "state", random.nextInt(500) == 0 ? "garbled" : mdp.states().name(target.state()));
            return observation.put("end", hasEnded()).toString();
        }
    }
}
