package dev.discern.formats.topics;

import dev.discern.engine.BadInputException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** How an attempt at a job ended: it has either {@code done} or {@code failed}. */
public record JobResult(
        int format,
        UUID job,
        int attempt,
        @Nullable Done done,
        @Nullable Failed failed) {
    public static final int FORMAT = 1;

    private static final int MAX_TEXT = 2_000;

    /**
     * A summary, since reports and policies outgrow a Kafka message.
     *
     * @param detectable for a synthesis, whether its policy makes detection certain
     * @param artefact the route that serves the file which the job made
     * @param digest that file's SHA-256, in hexadecimal
     */
    public record Done(
            String headline,
            @Nullable Boolean detectable,
            @Nullable String artefact,
            @Nullable String digest) {
        public Done {
            headline = storable(headline);
        }
    }

    /** {@code badInput} says that the user must mend an input or an option, perhaps at a {@code line}. */
    public record Failed(
            String reason, boolean badInput, @Nullable Long line) {
        public Failed {
            reason = storable(reason);
        }

        public static Failed because(String reason) {
            return new Failed(reason, false, null);
        }

        public static Failed of(BadInputException fault) {
            Long line = fault.line().isPresent() ? fault.line().getAsLong() : null;
            return new Failed(String.valueOf(fault.getMessage()), true, line);
        }
    }

    public static JobResult of(JobAssignment job, Done done) {
        return new JobResult(FORMAT, job.job(), job.attempt(), done, null);
    }

    public static JobResult of(JobAssignment job, Failed failed) {
        return new JobResult(FORMAT, job.job(), job.attempt(), null, failed);
    }

    private static String storable(String text) {
        return (text.length() > MAX_TEXT ? text.substring(0, MAX_TEXT) + "…" : text).replace('\0', '\uFFFD');
    }
}
