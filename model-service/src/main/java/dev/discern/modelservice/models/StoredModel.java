package dev.discern.modelservice.models;

import dev.discern.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A name under which versions are kept. A version's number is not used again while the model exists. */
@Entity
@Table(name = "model")
public class StoredModel extends PanacheEntityBase {
    @Id
    public String name;

    public int lastVersion;
    public Instant created;

    static StoredModel get(String name) {
        return StoredModel.<StoredModel>findByIdOptional(name).orElseThrow(() -> Problem.notFound("model", name));
    }
}
