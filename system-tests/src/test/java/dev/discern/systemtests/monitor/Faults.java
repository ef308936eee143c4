package dev.discern.systemtests.monitor;

import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Does harm to a stack's own processes, in a seeded order in which every kind comes once before any comes again. */
final class Faults {
    /** Past both the session timeout and the transaction timeout. */
    private static final Duration FREEZE = Duration.ofSeconds(13);

    enum Kind {
        KILL_MONITOR,
        KILL_MODEL_SERVICE,
        KILL_SOLVER,
        KILL_KAFKA,
        KILL_POSTGRES,
        FREEZE_MONITOR,
        ADD_MONITOR,
        REMOVE_MONITOR
    }

    private final LocalStack stack;
    private final Random random;
    private final List<Kind> round = new ArrayList<>();
    private Child second;

    Faults(LocalStack stack, long seed) {
        this.stack = stack;
        random = new Random(seed);
    }

    /** Waits a random while, causes a fault and starts again what it ended. */
    Kind strike() throws IOException, InterruptedException {
        Thread.sleep(random.nextInt(3_000));
        Kind kind = next();
        switch (kind) {
            case KILL_MONITOR -> killAndRestart(anyMonitor());
            case KILL_MODEL_SERVICE -> stack.child(Part.MODEL).kill();
            case KILL_SOLVER -> stack.child(Part.SOLVER).kill();
            case KILL_KAFKA -> killAndRestart(stack.child(Part.KAFKA));
            case KILL_POSTGRES -> stack.child(Part.POSTGRES).kill();
            case FREEZE_MONITOR -> freeze(anyMonitor());
            case ADD_MONITOR -> addMonitor();
            case REMOVE_MONITOR -> removeMonitor();
        }
        revive();
        return kind;
    }

    /** Starts what is down of the parts that monitoring does not need. The next fault does not wait for them. */
    boolean revive() throws IOException, InterruptedException {
        boolean ready = true;
        for (Part part : List.of(Part.POSTGRES, Part.MODEL, Part.SOLVER)) {
            if (!stack.child(part).isAlive()) {
                stack.child(part).start();
            }
            ready = ready && stack.child(part).isReady();
        }
        return ready;
    }

    private Kind next() {
        if (round.isEmpty()) {
            round.addAll(List.of(Kind.values()));
            Collections.shuffle(round, random);
            int add = round.indexOf(Kind.ADD_MONITOR);
            int remove = round.indexOf(Kind.REMOVE_MONITOR);
            if (remove < add) {
                Collections.swap(round, add, remove);
            }
        }
        return round.remove(0);
    }

    private Child anyMonitor() {
        return random.nextBoolean() && second != null && second.isAlive() ? second : stack.child(Part.MONITOR);
    }

    private void addMonitor() throws IOException, InterruptedException {
        if (second == null) {
            second = stack.add(Part.MONITOR);
        } else {
            second.start();
        }
        second.awaitReady();
    }

    private void removeMonitor() throws InterruptedException {
        if (random.nextBoolean()) {
            second.kill();
        } else {
            second.stop();
        }
    }

    private static void killAndRestart(Child child) throws IOException, InterruptedException {
        child.kill();
        child.start();
        child.awaitReady();
    }

    private static void freeze(Child child) throws IOException, InterruptedException {
        child.freeze();
        try {
            Thread.sleep(FREEZE.toMillis());
        } finally {
            child.thaw();
        }
    }
}
