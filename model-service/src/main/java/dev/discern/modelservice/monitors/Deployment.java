package dev.discern.modelservice.monitors;

import dev.discern.modelservice.policies.StoredPolicy;
import dev.discern.service.http.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import java.time.Instant;
import java.util.UUID;

/** One revision of a monitor. */
@Entity
public class Deployment extends PanacheEntityBase {
    @Id
    public UUID id;

    public String monitor;
    public long revision;

    @ManyToOne
    public StoredPolicy policy;

    public long seed;
    public long idleSeconds;
    public double sensorErrorRate;
    public double switchingRate;
    public Instant created;

    /** Refuses a deletion that would take away the policy of a revision that meets the condition. */
    public static void refuseIfAny(String condition, Object value) {
        Deployment.<Deployment>find(condition, value).firstResultOptional().ifPresent(user -> {
            throw Problem.conflict("the monitor \"" + user.monitor + "\" uses the policy " + user.policy.id
                    + ", or did, and running tracks may still hold it; delete the monitor first");
        });
    }

    boolean actsLike(Deployment other) {
        return policy.id.equals(other.policy.id)
                && seed == other.seed
                && idleSeconds == other.idleSeconds
                && sensorErrorRate == other.sensorErrorRate
                && switchingRate == other.switchingRate;
    }
}
