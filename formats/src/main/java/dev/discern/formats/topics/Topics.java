package dev.discern.formats.topics;

/** The names of the Kafka topics. */
public final class Topics {
    public static final String SYNTHESIS_REQUESTS = "discern.synthesis-requests";
    public static final String POLICIES = "discern.policies";
    public static final String OBSERVATIONS = "discern.observations";
    public static final String STEPS = "discern.steps";
    public static final String DETECTIONS = "discern.detections";
    public static final String REJECTED = "discern.rejected";

    /** Internal and compacted: a {@link MonitorDefinition} under each monitor's name, a tombstone once deleted. */
    public static final String MONITORS = "discern.monitors";

    /** Internal and compacted: the hash and role of each token. */
    public static final String TOKENS = "discern.tokens";

    private Topics() {}
}
