package dev.discern.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.util.List;

/** Runs a short command to its end. */
final class Tools {
    private Tools() {}

    /** Its output; a failure carries the output too. */
    static String run(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(new File("/"))
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }

    static void signal(long pid, String signal) throws IOException, InterruptedException {
        run(List.of("sh", "-c", "kill -" + signal + " " + pid));
    }
}
