package dev.discern.benchmarks.monitor;

import java.util.Locale;

/** What the monitor service is measured against. Each reads the observations and writes topics of its own. */
enum Peer {
    COPY("CopyJob"),
    USUAL("UsualJob"),
    /** Named as text, because it is compiled only with {@code -Pflink}. */
    FLINK("FlinkJob");

    private final String job;

    Peer(String job) {
        this.job = job;
    }

    String mainClass() {
        return Peer.class.getPackageName() + "." + job;
    }

    boolean isBuilt() {
        return Peer.class.getResource(job + ".class") != null;
    }

    String steps() {
        return name().toLowerCase(Locale.ROOT) + ".steps";
    }

    String detections() {
        return name().toLowerCase(Locale.ROOT) + ".detections";
    }
}
