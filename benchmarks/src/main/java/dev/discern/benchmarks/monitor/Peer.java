package dev.discern.benchmarks.monitor;

import dev.discern.benchmarks.Report.Goal;
import dev.discern.engine.Cores;
import java.util.Locale;

/** What the monitor service is measured against. Each reads the observations and writes topics of its own. */
enum Peer {
    USUAL("usual Kafka Streams job", "UsualJob", 1, Goal.atLeast(4)),
    USUAL_ON_ALL_CORES("that job with a thread for each core", "UsualJob", Cores.COUNT, Goal.NONE),
    FLINK("Flink, parallelism 1", "FlinkJob", 1, Goal.atLeast(2)),
    FLINK_ON_ALL_CORES("Flink with a slot for each core", "FlinkJob", Cores.COUNT, Goal.atLeast(2)),
    COPY("transactional copy", "CopyJob", 1, Goal.atLeast(0.5));

    final String label;
    final int threads;
    /** For the service's throughput over this peer's. */
    @SuppressWarnings("ImmutableEnumChecker") // A record of two numbers.
    final Goal goal;

    /** Named as text, because Flink's is compiled only with {@code -Pflink}. */
    private final String job;

    Peer(String label, String job, int threads, Goal goal) {
        this.label = label;
        this.job = job;
        this.threads = threads;
        this.goal = goal;
    }

    /** What a job is told on its command line. {@code id} names its group and its topics. */
    record Setup(String kafka, String policy, String folder, String id, int threads) {
        static Setup of(String[] args) {
            return new Setup(args[0], args[1], args[2], args[3], Integer.parseInt(args[4]));
        }
    }

    String mainClass() {
        return Peer.class.getPackageName() + "." + job;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static String steps(String id) {
        return id + ".steps";
    }

    static String detections(String id) {
        return id + ".detections";
    }
}
