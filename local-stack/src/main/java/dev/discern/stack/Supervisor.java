package dev.discern.stack;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Restarts children that die, pausing so that one that cannot start does not take the machine. */
final class Supervisor implements Runnable {
    private static final Duration CHECK = Duration.ofMillis(500);
    private static final Duration BETWEEN_STARTS = Duration.ofSeconds(5);

    private final List<Child> children;
    private final Consumer<String> listener;
    private final Map<Child, Instant> nextStart = new HashMap<>();

    Supervisor(List<Child> children, Consumer<String> listener) {
        this.children = children;
        this.listener = listener;
    }

    @Override
    public void run() {
        try {
            while (true) {
                Thread.sleep(CHECK.toMillis());
                children.forEach(this::check);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void check(Child child) {
        if (Instant.now().isBefore(nextStart.getOrDefault(child, Instant.MIN))) {
            return;
        }
        try {
            if (!child.revive()) {
                return;
            }
            listener.accept(child.name() + " stopped, and is starting again; its log is " + child.log());
        } catch (IOException e) {
            listener.accept(child.name() + " stopped, and cannot be started: " + e.getMessage());
        }
        nextStart.put(child, Instant.now().plus(BETWEEN_STARTS));
    }
}
