package dev.discern.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process's id with its start time, so that a stranger that has since got the id is never taken for it. */
final class PidFile {
    // The start time is derived from the time of boot, which moves when the clock is adjusted.
    private static final long SLACK_MILLIS = 2_000;

    private PidFile() {}

    static void write(Path file, ProcessHandle process) throws IOException {
        Files.writeString(file, process.pid() + " " + started(process) + "\n");
    }

    static Optional<ProcessHandle> process(Path file) throws IOException {
        Matcher fields = Pattern.compile("(\\d+) (\\d+)\n").matcher(Files.exists(file) ? Files.readString(file) : "");
        if (!fields.matches()) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(fields.group(1)))
                .filter(process -> Math.abs(started(process) - Long.parseLong(fields.group(2))) < SLACK_MILLIS)
                // A dead process that nobody has reaped has no command.
                .filter(process -> process.info().command().isPresent());
    }

    private static long started(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
