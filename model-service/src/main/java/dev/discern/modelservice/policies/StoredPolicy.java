package dev.discern.modelservice.policies;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Keys;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a synthesis job made, under that job's id. One made from an uploaded file belongs to no model. */
@Entity
@Table(name = "policy")
public class StoredPolicy extends PanacheEntityBase {
    @Id
    public UUID id;

    public @Nullable String model;
    public @Nullable Integer version;
    public @Nullable UUID versionId;
    public JsonNode options;
    public boolean detectable;
    public String headline;

    @ManyToOne
    public Blob content;

    @ManyToOne
    public Blob report;

    public Instant created;

    @Schema(name = "Policy")
    public record View(
            UUID id,
            @Nullable String model,
            @Nullable Integer version,
            JsonNode options,
            boolean detectable,
            String headline,
            long size,
            String digest,
            Instant created) {}

    public static StoredPolicy get(String id) {
        return Keys.find("policy", id, key -> StoredPolicy.<StoredPolicy>findByIdOptional(key));
    }

    View view() {
        return new View(id, model, version, options, detectable, headline, content.size, content.digest, created);
    }
}
