package dev.discern.benchmarks.monitor;

import dev.discern.formats.topics.Topics;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Kafka to Kafka, exactly once, through one backlog: the service, then each peer. Arguments name the peers to run, or "none". */
public final class Throughput {
    static final int TRACKS = 100_000;

    private static final long RECORDS = Long.getLong("records", 12_000_000);

    private Throughput() {}

    public static void main(String[] args) throws Exception {
        List<Peer> peers = args.length == 0
                ? Arrays.stream(Peer.values()).filter(Peer::isBuilt).toList()
                : Arrays.stream(args)
                        .filter(name -> !name.equals("none"))
                        .map(name -> Peer.valueOf(name.toUpperCase(Locale.ROOT)))
                        .toList();
        try (Rig rig = new Rig()) {
            double ours = ofService(rig, TRACKS, RECORDS);
            rig.awaitStatus(status -> status.get("lag").asLong() == 0);
            rig.service().stop();
            System.out.printf(
                    "%,d observations of %,d tracks%n%-10s %,10.0f a second%n", RECORDS, TRACKS, "service", ours);
            Output.Digest expected = List.of(Peer.COPY).containsAll(peers)
                    ? null
                    : new Output(rig.kafka(), Topics.STEPS).digest(RECORDS);
            for (Peer peer : peers) {
                rig.kafka().create(peer.steps(), peer.detections());
                Output output = new Output(rig.kafka(), peer.steps());
                Process job = rig.start(peer);
                try {
                    double rate = output.rate(RECORDS);
                    if (peer != Peer.COPY && expected != null) {
                        expected.checkEqual(output.digest(RECORDS));
                    }
                    System.out.printf(
                            "%-10s %,10.0f a second; the service is %.2f times that%n",
                            peer.name().toLowerCase(Locale.ROOT), rate, ours / rate);
                } finally {
                    job.destroyForcibly().waitFor();
                }
            }
        }
    }

    /** Loads a backlog while the service is stopped, and times it going through. */
    static double ofService(Rig rig, int tracks, long records) throws Exception {
        rig.service().stop();
        rig.kafka().load(rig.workload(tracks)::next, records);
        rig.service().start();
        return new Output(rig.kafka(), Topics.STEPS).rate(records);
    }
}
