package dev.discern.benchmarks.monitor;

import com.fasterxml.jackson.databind.JsonNode;

/** A million live tracks in 512 MB of heap: the throughput beside that at 100,000, and the time to restore them. */
public final class ManyTracks {
    private static final int TRACKS = 1_000_000;
    private static final long RECORDS = Long.getLong("records", 12_000_000);

    private ManyTracks() {}

    public static void main(String[] args) throws Exception {
        double few;
        try (Rig rig = new Rig()) {
            few = Throughput.ofService(rig, Throughput.TRACKS, RECORDS);
            System.out.printf("%,9d tracks %,10.0f a second%n", Throughput.TRACKS, few);
        }
        try (Rig rig = new Rig()) {
            double many = Throughput.ofService(rig, TRACKS, RECORDS);
            System.out.printf("%,9d tracks %,10.0f a second, %.2f times that%n", TRACKS, many, many / few);
            rig.awaitStatus(status -> status.get("lag").asLong() == 0);
            rig.service().kill();
            long start = System.nanoTime();
            rig.service().start();
            rig.service().awaitReady();
            JsonNode status = rig.awaitStatus(now -> true);
            System.out.printf(
                    "ready again with %,d live tracks %.1f s after SIGKILL%n",
                    status.get("liveTracks").asLong(), (System.nanoTime() - start) / 1e9);
        }
    }
}
