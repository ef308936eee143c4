package dev.discern.benchmarks.start;

import dev.discern.benchmarks.Cost;
import dev.discern.benchmarks.Report;
import dev.discern.benchmarks.Report.Goal;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.StackOptions;
import java.nio.file.Path;

/** A start on a folder that has been used before, against each part started alone while the others run. */
public final class StackStart {
    /** Long enough for the others' compilers to go quiet. */
    private static final long SETTLE_MILLIS = 3_000;

    private StackStart() {}

    public static void run(Path folder, Report report) throws Exception {
        LocalStack.start(new StackOptions(folder)).close();
        long start = System.nanoTime();
        try (LocalStack stack = LocalStack.start(new StackOptions(folder))) {
            double whole = Cost.since(start);
            double slowest = 0;
            String name = "";
            for (Child child : stack.children()) {
                double alone = restart(child);
                System.err.printf("%s alone: %.1f s%n", child.name(), alone);
                name = alone > slowest ? child.name() : name;
                slowest = Math.max(slowest, alone);
            }
            report.measure("warm `up`", whole, "s").against(name + " alone", slowest, Goal.atMost(1.3));
        }
    }

    private static double restart(Child child) throws Exception {
        child.stop();
        Thread.sleep(SETTLE_MILLIS);
        long start = System.nanoTime();
        child.start();
        child.awaitReady();
        return Cost.since(start);
    }
}
