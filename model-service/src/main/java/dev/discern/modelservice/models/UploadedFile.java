package dev.discern.modelservice.models;

import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Keys;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** An input of jobs that is not a model: a log, a file of labels, a policy to audit. The job that reads it checks it. */
@Entity
public class UploadedFile extends PanacheEntityBase {
    @Id
    public UUID id;

    public String name;

    @ManyToOne
    public Blob content;

    public Instant created;

    @Schema(name = "File")
    public record View(UUID id, String name, long size, String digest, Instant created) {}

    public static UploadedFile get(String id) {
        return Keys.find("file", id, key -> UploadedFile.<UploadedFile>findByIdOptional(key));
    }

    View view() {
        return new View(id, name, content.size, content.digest, created);
    }
}
