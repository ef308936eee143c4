package dev.discern.stack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to start a stack. By default it has every part, on free ports, and a child that dies stays dead. */
public final class StackOptions {
    /**
     * For JVMs that pass records on. Kafka's call chains are deep, and inlining less of them halves the time until the
     * compiler is done. Huge pages, which only Linux has, speed up the look-up of tracks.
     */
    public static final List<String> STREAMING_FLAGS = List.of(
            "-XX:InlineSmallCode=600",
            "-XX:MaxInlineLevel=9",
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseTransparentHugePages");

    final Path data;
    final Set<Part> parts = EnumSet.allOf(Part.class);
    final Map<String, String> brokerSettings = new HashMap<>();
    int port;
    int kafkaPort;
    boolean bundledPostgres;

    @Nullable
    String token;

    @Nullable
    Consumer<String> supervisor;

    private final Map<Part, Map<String, String>> environments = new EnumMap<>(Part.class);
    private final Map<Part, List<String>> jvmFlags = new EnumMap<>(Part.class);

    public StackOptions(Path data) {
        this.data = data.toAbsolutePath().normalize();
    }

    /** The public port, or 0 for a free one. */
    public StackOptions port(int value) {
        port = value;
        return this;
    }

    public StackOptions kafkaPort(int value) {
        kafkaPort = value;
        return this;
    }

    /** The admin token. Without one, the data folder's own is used. */
    public StackOptions token(@Nullable String value) {
        token = value;
        return this;
    }

    /** Restarts a child that dies, and tells the listener. */
    public StackOptions supervised(Consumer<String> listener) {
        supervisor = listener;
        return this;
    }

    public StackOptions only(Part... wanted) {
        parts.retainAll(List.of(wanted));
        return this;
    }

    /** Passes over any installed PostgreSQL. */
    public StackOptions bundledPostgres() {
        bundledPostgres = true;
        return this;
    }

    public StackOptions environment(Part part, String name, String value) {
        environment(part).put(name, value);
        return this;
    }

    /** Flags that follow the stack's own, and so override them. */
    public StackOptions jvmFlags(Part part, String... flags) {
        jvmFlags.put(part, List.of(flags));
        return this;
    }

    public StackOptions brokerSetting(String name, String value) {
        brokerSettings.put(name, value);
        return this;
    }

    Map<String, String> environment(Part part) {
        return environments.computeIfAbsent(part, absent -> new HashMap<>());
    }

    /** The command of a part's JVM. */
    List<String> java(Part part, List<String> program) {
        List<String> command = new ArrayList<>(List.of(Installation.java()));
        command.addAll(
                switch (part) {
                    case KAFKA -> List.of("-Xms256m", "-Xmx1g", "-XX:+ExitOnOutOfMemoryError");
                    // Left to itself, G1 marks without a pause once tracks fill half the heap.
                    case MONITOR ->
                        List.of(
                                "-Xms256m",
                                "-XX:MaxRAMPercentage=30",
                                "-XX:+ExitOnOutOfMemoryError",
                                "-XX:-G1UseAdaptiveIHOP",
                                "-XX:InitiatingHeapOccupancyPercent=70");
                    case MODEL -> List.of("-Xms96m", "-XX:MaxRAMPercentage=30", "-XX:+UseSerialGC");
                    // The solver only waits for the JVMs that run its jobs.
                    default -> List.of("-Xms48m", "-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
                });
        if (part == Part.MONITOR || part == Part.KAFKA) {
            command.addAll(STREAMING_FLAGS);
        }
        command.addAll(jvmFlags.getOrDefault(part, List.of()));
        command.addAll(program);
        return command;
    }
}
