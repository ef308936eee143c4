package dev.discern.modelservice.jobs;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.topics.Records;
import dev.discern.modelservice.store.Keys;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A job as a user asks for it.
 *
 * @param inputs by role, such as {@code model} or {@code log}
 * @param saveAs for a learn job, the model that gets the new version
 * @param timeLimitSeconds may lower the solver's own limit, as may {@code memoryMegabytes}
 */
public record Submission(
        @Nullable JobKind kind,
        @Nullable Map<String, @Nullable JobInput> inputs,
        @Nullable JsonNode options,
        @Nullable String saveAs,
        @Nullable Integer timeLimitSeconds,
        @Nullable Integer memoryMegabytes) {
    private static final Pattern ROLE = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N} :._-]{0,119}");
    private static final int MAX_INPUTS = 1024;
    private static final int LEAST_MEGABYTES = 16;

    /** The queued job, not stored yet. */
    Job toJob() {
        if (kind == null) {
            throw new BadInputException("\"kind\" must be one of " + Records.write(JobKind.values()));
        }
        Job job = new Job();
        job.id = UUID.randomUUID();
        job.kind = kind;
        job.status = Job.Status.QUEUED;
        job.options = options == null || options.isNull() ? Json.mapper().createObjectNode() : options;
        kind.work().check(job.options);
        job.inputs = Json.mapper().valueToTree(pinned());
        job.timeLimitSeconds = atLeast(1, timeLimitSeconds, "timeLimitSeconds");
        job.memoryMegabytes = atLeast(LEAST_MEGABYTES, memoryMegabytes, "memoryMegabytes");
        job.created = Instant.now();
        job.touched = job.created;
        if (kind == JobKind.LEARN) {
            job.model = Keys.name("learned model (\"saveAs\")", saveAs);
        } else if (saveAs != null) {
            throw new BadInputException("only a learn job takes \"saveAs\"");
        } else {
            Optional.ofNullable(job.inputs().get(Inputs.MODEL))
                    .flatMap(model -> model.input().origin())
                    .ifPresent(job::belongTo);
        }
        return job;
    }

    private Map<String, JobInput.Pinned> pinned() {
        Map<String, @Nullable JobInput> given = requireNonNullElse(inputs, Map.of());
        if (given.size() > MAX_INPUTS) {
            throw new BadInputException("a job takes at most " + MAX_INPUTS + " inputs");
        }
        Map<String, JobInput.Pinned> pinned = new LinkedHashMap<>();
        given.forEach((role, input) -> {
            if (!ROLE.matcher(role).matches() || input == null) {
                throw new BadInputException("each input needs a role of letters and digits, and a value");
            }
            pinned.put(role, input.pin(role));
        });
        return pinned;
    }

    private static @Nullable Integer atLeast(int least, @Nullable Integer value, String field) {
        if (value != null && value < least) {
            throw new BadInputException("\"" + field + "\" must be at least " + least);
        }
        return value;
    }
}
