package dev.discern.stack;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A process's id with its start time, so that a stranger that has since got the id is never taken for it, and with the
 * identity of the folder, so that a copy of a running stack's folder does not claim its processes.
 */
final class PidFile {
    // The start time is derived from the time of boot, which moves when the clock is adjusted.
    private static final long SLACK_MILLIS = 2_000;

    private PidFile() {}

    static void write(Path file, ProcessHandle process) throws IOException {
        Files.writeString(file, process.pid() + " " + started(process) + " " + folder(file) + "\n");
    }

    static Optional<ProcessHandle> process(Path file) throws IOException {
        Matcher fields =
                Pattern.compile("(\\d+) (\\d+) (.+)\n").matcher(Files.exists(file) ? Files.readString(file) : "");
        if (!fields.matches() || !fields.group(3).equals(folder(file))) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(fields.group(1)))
                .filter(process -> Math.abs(started(process) - Long.parseLong(fields.group(2))) < SLACK_MILLIS)
                // A dead process that nobody has reaped has no command.
                .filter(process -> process.info().command().isPresent());
    }

    private static String folder(Path file) throws IOException {
        return String.valueOf(Files.readAttributes(file.resolveSibling("."), BasicFileAttributes.class)
                .fileKey());
    }

    private static long started(ProcessHandle process) {
        return process.info().startInstant().map(Instant::toEpochMilli).orElse(0L);
    }
}
