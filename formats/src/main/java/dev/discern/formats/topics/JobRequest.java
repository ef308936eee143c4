package dev.discern.formats.topics;

import dev.discern.formats.job.JobKind;
import java.util.UUID;

/** Tells the solvers that a job is waiting. It is repeated until one has claimed the job from the model service. */
public record JobRequest(int format, UUID job, JobKind kind) {
    public static final int FORMAT = 1;
}
