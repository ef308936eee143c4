package dev.discern.modelservice.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** Stored bytes. {@link Blobs} reads and writes their chunks. */
@Entity
public class Blob extends PanacheEntityBase {
    @Id
    public UUID id;

    public long size;

    /** SHA-256, in hexadecimal. */
    public String digest;
}
