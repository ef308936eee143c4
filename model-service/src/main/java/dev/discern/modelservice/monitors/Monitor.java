package dev.discern.modelservice.monitors;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.UUID;

/** A monitor's identity, and which of its revisions is the current one. */
@Entity
public class Monitor extends PanacheEntityBase {
    @Id
    public String name;

    public UUID id;
    public long revision;
    public Instant created;

    static Monitor get(String name) {
        return Monitor.<Monitor>findByIdOptional(name).orElseThrow(() -> Problem.notFound("monitor", name));
    }

    Deployment current() {
        return Deployment.find("monitor = ?1 and revision = ?2", name, revision).singleResult();
    }

    MonitorDefinition definition() {
        Deployment current = current();
        return new MonitorDefinition(
                MonitorDefinition.FORMAT,
                name,
                id.toString(),
                revision,
                current.policy.id.toString(),
                current.policy.content.digest,
                current.seed,
                current.idleSeconds,
                current.sensorErrorRate,
                current.switchingRate);
    }
}
