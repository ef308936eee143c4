package dev.discern.engine;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Shares tasks of uneven cost among the processor's cores. */
public final class Cores {
    public static final int COUNT = Runtime.getRuntime().availableProcessors();

    private Cores() {}

    /** One of the numbered tasks. No two run at once with the same {@code core}, which is below {@link #COUNT}. */
    @FunctionalInterface
    public interface Task {
        void run(int core, int number);
    }

    /** Runs the tasks from 0 up to {@code count}; each core takes the next when it is free. */
    public static void share(int count, Task task) {
        AtomicInteger next = new AtomicInteger();
        IntStream.range(0, Math.min(count, COUNT)).parallel().forEach(core -> {
            for (int number = next.getAndIncrement(); number < count; number = next.getAndIncrement()) {
                task.run(core, number);
            }
        });
    }
}
