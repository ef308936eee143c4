package dev.discern.benchmarks;

import dev.discern.benchmarks.growth.CommandGrowth;
import dev.discern.benchmarks.growth.RouteGrowth;
import dev.discern.benchmarks.learning.LogSpeed;
import dev.discern.benchmarks.monitor.Ingest;
import dev.discern.benchmarks.monitor.Latency;
import dev.discern.benchmarks.monitor.Throughput;
import dev.discern.benchmarks.start.CommandStart;
import dev.discern.benchmarks.start.StackStart;
import dev.discern.benchmarks.tracking.OfflineSpeed;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;

/** Runs the suites that the arguments name, or all, from the root of the checkout. */
public final class Suites {
    private Suites() {}

    @FunctionalInterface
    private interface Suite {
        /** {@code folder} is empty, and is deleted afterwards. */
        void run(Path folder, Report report) throws Exception;
    }

    public static void main(String[] args) throws Exception {
        Map<String, Suite> suites = new LinkedHashMap<>();
        suites.put("throughput", Throughput::run);
        suites.put("latency", Latency::run);
        suites.put("ingest", Ingest::run);
        suites.put("offline", OfflineSpeed::run);
        suites.put("logs", LogSpeed::run);
        suites.put("start", CommandStart::run);
        suites.put("up", StackStart::run);
        suites.put("commands", CommandGrowth::run);
        suites.put("routes", RouteGrowth::run);
        List<String> wanted = args.length == 0 ? List.copyOf(suites.keySet()) : List.of(args);
        if (!suites.keySet().containsAll(wanted)) {
            System.err.println("the suites are " + String.join(", ", suites.keySet()));
            System.exit(2);
        }
        Report report = new Report();
        for (Map.Entry<String, Suite> suite : suites.entrySet()) {
            if (wanted.contains(suite.getKey())) {
                Path folder = Files.createTempDirectory("discern-benchmark");
                try {
                    suite.getValue().run(folder, report);
                } finally {
                    PathUtils.deleteDirectory(folder);
                }
            }
        }
    }
}
