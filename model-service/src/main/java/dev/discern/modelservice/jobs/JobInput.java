package dev.discern.modelservice.jobs;

import static java.util.Objects.requireNonNull;

import dev.discern.engine.BadInputException;
import dev.discern.modelservice.models.ModelVersion;
import dev.discern.modelservice.models.UploadedFile;
import dev.discern.modelservice.policies.StoredPolicy;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One input of a job: a model's version (the latest, if none is given), an uploaded file or a policy. */
public record JobInput(
        @Nullable String model,
        @Nullable Integer version,
        @Nullable String file,
        @Nullable String policy) {

    /**
     * An input that is tied to its bytes, whatever is uploaded later.
     *
     * @param name what messages call it
     */
    record Pinned(JobInput input, String name, UUID blob) {}

    Pinned pin(String role) {
        if (Stream.of(model, file, policy).filter(Objects::nonNull).count() != 1
                || (version != null && model == null)) {
            throw new BadInputException("the input \"" + role + "\" needs exactly one of \"model\" (and perhaps its"
                    + " \"version\"), \"file\" and \"policy\"");
        }
        if (model != null) {
            ModelVersion found = ModelVersion.get(model, version);
            return new Pinned(new JobInput(model, found.number, null, null), model, found.content.id);
        }
        if (file != null) {
            UploadedFile found = UploadedFile.get(file);
            return new Pinned(this, found.name, found.content.id);
        }
        return new Pinned(this, "policy " + policy, StoredPolicy.get(requireNonNull(policy)).content.id);
    }

    /** The model version that this is, or was made from. */
    Optional<ModelVersion> origin() {
        if (policy != null) {
            return Optional.ofNullable(StoredPolicy.get(policy).versionId).map(id -> ModelVersion.findById(id));
        }
        return Optional.ofNullable(model).map(name -> ModelVersion.get(name, version));
    }
}
