package dev.discern.stack;

/** The kinds of process in a stack. */
public enum Part {
    KAFKA("kafka"),
    POSTGRES("postgres"),
    MODEL("model-service"),
    SOLVER("solver-service"),
    MONITOR("monitor-service");

    private final String label;

    Part(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    boolean isService() {
        return this != KAFKA && this != POSTGRES;
    }
}
