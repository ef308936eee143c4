package dev.discern.benchmarks;

import dev.discern.cli.Discern;
import dev.discern.stack.Installation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Measures whole processes, start-up included, as a user would. */
public final class Command {
    private static final double MOST_SECONDS = 600;

    private Command() {}

    /** A discern command under a cap on its heap, such as "1g". */
    public static Cost discern(String heap, Object... args) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(words(List.of("./discern"), args));
        builder.environment().put("JAVA_OPTS", "-Xmx" + heap);
        return measure(builder);
    }

    /** The same for a main class on this class path, which gets huge pages as Discern does. */
    public static Cost java(String heap, Class<?> main, Object... args) throws IOException, InterruptedException {
        return measure(jvm(List.of("-Xmx" + heap, "-XX:+UseTransparentHugePages"), main.getName(), args));
    }

    public static ProcessBuilder jvm(List<String> flags, String main, Object... args) {
        List<String> command =
                new ArrayList<>(List.of(Installation.java(), "-cp", System.getProperty("java.class.path")));
        command.addAll(flags);
        command.add(main);
        return new ProcessBuilder(words(command, args));
    }

    /** Exit code 1 is an answer of {@code check}, not a failure. */
    public static Cost measure(ProcessBuilder builder) throws IOException, InterruptedException {
        Run run = Run.of(builder.redirectOutput(ProcessBuilder.Redirect.DISCARD), "", MOST_SECONDS);
        if (run.status() > Discern.NOT_DETECTABLE || run.output().contains("Exception in thread")) {
            throw new IOException(String.join(" ", builder.command()) + " failed: " + run.output());
        }
        return run.cost();
    }

    private static List<String> words(List<String> program, Object... args) {
        List<String> words = new ArrayList<>(program);
        Arrays.stream(args).map(Object::toString).forEach(words::add);
        return words;
    }
}
