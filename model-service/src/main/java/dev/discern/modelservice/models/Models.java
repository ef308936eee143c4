package dev.discern.modelservice.models;

import dev.discern.engine.model.Model;
import dev.discern.formats.Json;
import dev.discern.formats.outline.Outline;
import dev.discern.formats.policy.Policies;
import dev.discern.modelservice.store.Blob;
import dev.discern.modelservice.store.Blobs;
import dev.discern.modelservice.store.Spool;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.UUID;

/** Checks model files, and keeps those that are valid as versions. */
@Singleton
public class Models {
    private final Spool spool;
    private final Blobs blobs;

    Models(Spool spool, Blobs blobs) {
        this.spool = spool;
        this.blobs = blobs;
    }

    /** A version that is not stored yet, and its outline. */
    public record Checked(ModelVersion version, Spool.Upload outline) implements AutoCloseable {
        @Override
        public void close() throws IOException {
            outline.close();
        }
    }

    /** Reads the whole file, so call it outside a transaction. A policy file counts as the model that it holds. */
    public Checked check(String name, Spool.Upload file) throws IOException {
        return spool.read(file, name, in -> {
            Model model = Policies.model(in);
            ModelVersion version = new ModelVersion();
            version.id = UUID.randomUUID();
            version.model = name;
            version.candidates = model.mdp().candidates().toList().toArray(String[]::new);
            version.stateCount = model.mdp().states().size();
            version.actionCount = model.mdp().actions().size();
            version.transitionCount = model.mdp().graph().edgeCount();
            return new Checked(version, spool.write(out -> Json.mapper().writeValue(out, Outline.of(model))));
        });
    }

    /** Stores a checked version under the next number, in the current transaction. */
    public ModelVersion add(Checked checked, Blob content) {
        ModelVersion version = checked.version();
        version.content = content;
        version.outline = blobs.store(checked.outline());
        version.created = Instant.now();
        version.number = (Integer) Panache.getEntityManager()
                .createNativeQuery("""
                        insert into model values (?1, 1, now())
                        on conflict (name) do update set last_version = model.last_version + 1
                        returning last_version
                        """)
                .setParameter(1, version.model)
                .getSingleResult();
        version.persist();
        return version;
    }
}
