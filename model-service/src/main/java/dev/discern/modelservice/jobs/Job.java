package dev.discern.modelservice.jobs;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.topics.JobResult;
import dev.discern.modelservice.models.ModelVersion;
import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Keys;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.LockModeType;
import jakarta.persistence.ManyToOne;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Work for a solver. Once it has {@link #ended}, it does not change. */
@Entity
public class Job extends PanacheEntityBase {
    public enum Status {
        QUEUED,
        RUNNING,
        DONE,
        FAILED,
        CANCELLED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Id
    public UUID id;

    @Enumerated(EnumType.STRING)
    public JobKind kind;

    @Enumerated(EnumType.STRING)
    public Status status;

    public @Nullable String model;
    public @Nullable Integer version;
    public @Nullable UUID versionId;
    public JsonNode inputs;
    public JsonNode options;
    public @Nullable Integer timeLimitSeconds;
    public @Nullable Integer memoryMegabytes;
    public int attempt;
    public Instant touched;
    public @Nullable String stage;
    public @Nullable Double fraction;
    public @Nullable String headline;
    public @Nullable Boolean detectable;
    public @Nullable String reason;
    public @Nullable Boolean badInput;
    public @Nullable Long line;

    @ManyToOne
    public @Nullable Blob report;

    @ManyToOne
    public @Nullable Blob artefact;

    public @Nullable String artefactName;
    public @Nullable String artefactType;
    public Instant created;
    public @Nullable Instant started;
    public @Nullable Instant ended;

    static Job get(String id) {
        return Keys.find("job", id, key -> Job.<Job>findByIdOptional(key));
    }

    /** The job, which no other transaction can change until this one ends. */
    static Job lock(String id) {
        return Keys.find("job", id, Job::lock);
    }

    static Optional<Job> lock(UUID id) {
        return findByIdOptional(id, LockModeType.PESSIMISTIC_WRITE);
    }

    Map<String, JobInput.Pinned> inputs() {
        return Json.mapper().convertValue(inputs, new TypeReference<>() {});
    }

    /** Ties the job to a version, with which it is listed and deleted. */
    void belongTo(ModelVersion owner) {
        model = owner.model;
        version = owner.number;
        versionId = owner.id;
    }

    boolean isRunning(int inAttempt) {
        return status == Status.RUNNING && attempt == inAttempt;
    }

    /** Leaves the running state. Only a job that is done keeps what its solver uploaded. */
    void become(Status next) {
        status = next;
        stage = null;
        fraction = null;
        ended = next == Status.QUEUED ? null : Instant.now();
        if (next != Status.DONE) {
            Stream.of(report, artefact).filter(Objects::nonNull).forEach(Blob::delete);
            report = null;
            artefact = null;
            artefactName = null;
            artefactType = null;
        }
    }

    void fail(JobResult.Failed failure) {
        become(Status.FAILED);
        reason = failure.reason();
        badInput = failure.badInput();
        line = failure.line();
    }
}
