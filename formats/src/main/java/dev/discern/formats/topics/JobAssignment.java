package dev.discern.formats.topics;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.job.JobKind;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a solver gets for its claim.
 *
 * @param attempt counts the claims of the job, so that a solver which was given up for lost is not heard any more
 * @param inputs the name of each role's file; the bytes are at {@code /api/jobs/{job}/inputs/{role}}
 */
public record JobAssignment(
        UUID job,
        int attempt,
        JobKind kind,
        JsonNode options,
        Map<String, String> inputs,
        @Nullable Integer timeLimitSeconds,
        @Nullable Integer memoryMegabytes) {}
