package dev.discern.benchmarks;

import dev.discern.cli.Discern;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Times whole processes, start-up included, as a user would. */
public final class Command {
    private Command() {}

    /** The seconds that a discern command takes under a cap on its heap, such as "1g". */
    public static double discern(String heap, Object... args) throws IOException, InterruptedException {
        return java(heap, Discern.class, args);
    }

    /** The same for any main class on this class path. Exit code 1 is an answer of {@code check}, not a failure. */
    public static double java(String heap, Class<?> main, Object... args) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Arrays.stream(args).map(Object::toString).forEach(command::add);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() > Discern.NOT_DETECTABLE) {
            throw new IOException(String.join(" ", command) + " failed: " + errors);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
