package dev.discern.modelservice.models;

import dev.discern.modelservice.store.Blob;
import dev.discern.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A model file that was found valid, as it was uploaded. It never changes. */
@Entity
public class ModelVersion extends PanacheEntityBase {
    @Id
    public UUID id;

    public String model;
    public int number;

    @ManyToOne
    public Blob content;

    @ManyToOne
    public Blob outline;

    public String[] candidates;
    public int stateCount;
    public int actionCount;
    public int transitionCount;
    public Instant created;

    @Schema(name = "ModelVersion")
    public record View(
            String model,
            int version,
            List<String> candidates,
            int stateCount,
            int actionCount,
            int transitionCount,
            long size,
            String digest,
            Instant created) {}

    /** The version of this number, or the latest. */
    public static ModelVersion get(String model, @Nullable Integer number) {
        if (number == null) {
            return newestFirst(model).firstResultOptional().orElseThrow(() -> Problem.notFound("model", model));
        }
        return ModelVersion.<ModelVersion>find("model = ?1 and number = ?2", model, number)
                .firstResultOptional()
                .orElseThrow(() -> Problem.notFound("version " + number + " of the model", model));
    }

    static PanacheQuery<ModelVersion> newestFirst(String model) {
        return find("model = ?1 order by number desc", model);
    }

    View view() {
        return new View(
                model,
                number,
                List.of(candidates),
                stateCount,
                actionCount,
                transitionCount,
                content.size,
                content.digest,
                created);
    }
}
