package dev.discern.modelservice.tokens;

import dev.discern.formats.topics.Role;
import dev.discern.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A token that an admin made. */
@Entity
public class Token extends PanacheEntityBase {
    @Id
    public String name;

    @Enumerated(EnumType.STRING)
    public Role role;

    public String hash;
    public Instant created;

    /** {@code token} is the secret, which is shown only when it is made. */
    @Schema(name = "Token")
    public record View(
            String name,
            Role role,
            Instant created,
            @Nullable String token) {}

    static Token get(String name) {
        return Token.<Token>findByIdOptional(name).orElseThrow(() -> Problem.notFound("token", name));
    }

    View view() {
        return new View(name, role, created, null);
    }
}
