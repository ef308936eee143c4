package dev.discern.benchmarks.reach;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A process that was watched to its end or cut off. Linux only, for its peak memory.
 *
 * @param megabytes the most that was resident
 */
record Run(double seconds, double megabytes, boolean cutOff, String output) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");
    private static final int POLL_MILLIS = 25;
    private static final double LONGEST_PREPARATION = 600;

    /** Cuts the process off {@code limit} seconds after it prints {@code marker}. */
    static Run of(List<String> command, String marker, double limit) throws IOException, InterruptedException {
        Path log = Files.createTempFile("discern-benchmark", ".log");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            double deadline = LONGEST_PREPARATION + limit;
            double peak = 0;
            boolean marked = false;
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && since(start) < deadline) {
                peak = Math.max(peak, peakMegabytes(process));
                if (!marked && Files.readString(log).contains(marker)) {
                    marked = true;
                    deadline = since(start) + limit;
                }
            }
            return new Run(since(start), peak, process.isAlive(), Files.readString(log));
        } finally {
            process.destroyForcibly().waitFor();
            Files.delete(log);
        }
    }

    /** The number after a text in the output, or NaN. */
    double number(String after) {
        Matcher matcher = Pattern.compile(Pattern.quote(after) + "(\\d+(\\.\\d+)?(E-?\\d+)?)")
                .matcher(output);
        return matcher.find() ? Double.parseDouble(matcher.group(1)) : Double.NaN;
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static double peakMegabytes(Process process) {
        try {
            Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc", Long.toString(process.pid()), "status")));
            return peak.find() ? Double.parseDouble(peak.group(1)) / 1024 : 0;
        } catch (IOException justEnded) {
            return 0;
        }
    }
}
