package dev.discern.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * What a command reads and writes, so that tests can run it in process.
 *
 * @param out standard output, unbuffered
 * @param text standard output for text, flushed when the command ends
 * @param err standard error, flushed at each line
 */
public record Terminal(
        InputStream in, OutputStream out, PrintWriter text, PrintWriter err, Map<String, String> environment) {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(2);

    public static Terminal of(InputStream in, OutputStream out, OutputStream err, Map<String, String> environment) {
        return new Terminal(
                in,
                out,
                new PrintWriter(new OutputStreamWriter(out, UTF_8)),
                new PrintWriter(new OutputStreamWriter(err, UTF_8), true),
                environment);
    }

    static Terminal system() {
        return of(System.in, new FileOutputStream(FileDescriptor.out), System.err, System.getenv());
    }

    /** Users' text without the control characters by which it could drive a terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\p{Cc}&&[^\\n\\t]]", "\uFFFD");
    }

    /** Prints a line for people, which may hold users' names. */
    public void println(String line) {
        text.println(printable(line));
    }

    public void printJson(Object report) throws IOException {
        Json.mapper().writeValue(text, report);
        text.println();
    }

    /** Prints a report as JSON, or as its lines for people. */
    public void print(boolean json, Object report, Supplier<List<String>> lines) throws IOException {
        if (json) {
            printJson(report);
        } else {
            lines.get().forEach(this::println);
        }
    }

    /** Reports on standard error every two seconds, so that quick work stays silent. */
    public Progress progress() {
        AtomicLong last = new AtomicLong(System.nanoTime());
        return (stage, fraction) -> {
            long now = System.nanoTime();
            if (now - last.get() > PROGRESS_NANOS) {
                last.set(now);
                err.println(stage + ": " + Math.round(100 * fraction) + "%");
            }
        };
    }
}
