package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.formats.topics.Topics;
import java.nio.file.Path;

/** Kafka to Kafka, exactly once, through one backlog: the service, each peer, and the service with more tracks. */
public final class Throughput {
    static final int TRACKS = 100_000;

    private static final int MANY_TRACKS = 1_000_000;
    private static final long RECORDS = 24_000_000;

    private Throughput() {}

    public static void run(Path folder, Report report) throws Exception {
        double ours;
        try (Rig rig = new Rig(folder.resolve("few"))) {
            ours = ofService(rig, TRACKS);
            rig.service().stop();
            Output.Digest expected = new Output(rig.kafka(), Topics.STEPS).digest(RECORDS);
            for (Peer peer : Peer.values()) {
                report.rate("monitor service, 100,000 tracks", ours)
                        .against(peer.label, Report.thousands(ofPeer(rig, peer, expected)), peer.goal);
            }
        }
        try (Rig rig = new Rig(folder.resolve("many"))) {
            report.rate("monitor service, 1,000,000 tracks", ofService(rig, MANY_TRACKS))
                    .against("100,000 tracks", Report.thousands(ours), Goal.atLeast(0.7));
            report.measure("from SIGKILL to ready with those tracks", restore(rig), "s")
                    .alone();
        }
    }

    /** Loads a backlog while the service is stopped, and times it going through. */
    private static double ofService(Rig rig, int tracks) throws Exception {
        rig.service().stop();
        rig.kafka().load(rig.workload(tracks)::next, RECORDS);
        rig.service().start();
        double rate = new Output(rig.kafka(), Topics.STEPS).rate(RECORDS);
        rig.awaitStatus(status -> status.get("lag").asLong() == 0);
        return rate;
    }

    private static double ofPeer(Rig rig, Peer peer, Output.Digest expected) throws Exception {
        Output output = new Output(rig.kafka(), Peer.steps(peer.id()));
        Process job = rig.start(peer);
        double rate;
        try {
            rate = output.rate(RECORDS);
            if (peer != Peer.COPY) {
                expected.checkEqual(output.digest(RECORDS));
            }
        } finally {
            job.destroyForcibly().waitFor();
        }
        return rate;
    }

    private static double restore(Rig rig) throws Exception {
        rig.service().kill();
        long start = System.nanoTime();
        rig.service().start();
        rig.service().awaitReady();
        JsonNode status = rig.awaitStatus(now -> true);
        if (status.get("liveTracks").asLong() != MANY_TRACKS) {
            throw new IllegalStateException("tracks are missing after the restart: " + status);
        }
        return Cost.since(start);
    }
}
