package dev.discern.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A process that was watched to its end or cut off. Linux only, for its peak memory.
 *
 * @param output its errors, and its output unless that was sent elsewhere
 */
public record Run(Cost cost, boolean cutOff, int status, String output) {
    private static final Pattern PEAK = Pattern.compile("VmHWM:\\s*(\\d+)");
    private static final int POLL_MILLIS = 25;
    private static final double LONGEST_PREPARATION = 600;

    /** Cuts the process off {@code limit} seconds after it prints {@code marker}. */
    public static Run of(ProcessBuilder builder, String marker, double limit) throws IOException, InterruptedException {
        Path log = Files.createTempFile("discern-benchmark", ".log");
        if (builder.redirectOutput().equals(ProcessBuilder.Redirect.PIPE)) {
            builder.redirectErrorStream(true).redirectOutput(log.toFile());
        } else {
            builder.redirectError(log.toFile());
        }
        long start = System.nanoTime();
        Process process = builder.start();
        try {
            double deadline = LONGEST_PREPARATION + limit;
            double peak = 0;
            boolean marked = false;
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS) && Cost.since(start) < deadline) {
                peak = Math.max(peak, peakMegabytes(process));
                if (!marked && Files.readString(log).contains(marker)) {
                    marked = true;
                    deadline = Cost.since(start) + limit;
                }
            }
            Cost cost = new Cost(Cost.since(start), peak);
            return new Run(cost, process.isAlive(), process.destroyForcibly().waitFor(), Files.readString(log));
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }

    /** The number after a text in the output, or NaN. */
    public double number(String after) {
        Matcher matcher = Pattern.compile(Pattern.quote(after) + "(\\d+(\\.\\d+)?(E-?\\d+)?)")
                .matcher(output);
        return matcher.find() ? Double.parseDouble(matcher.group(1)) : Double.NaN;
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
