package dev.discern.modelservice.monitors;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.modelservice.policies.StoredPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a user says a monitor should be. All but the policy have defaults. */
public record MonitorSettings(
        @Nullable String policy, long seed, @Nullable Long idleSeconds, double sensorErrorRate, double switchingRate) {
    private static final long USUAL_IDLE_SECONDS = Duration.ofMinutes(30).toSeconds();
    private static final long MAX_IDLE_SECONDS = Duration.ofDays(3650).toSeconds();

    /** A revision that has no number yet. */
    Deployment toDeployment(String monitor) {
        if (policy == null) {
            throw new BadInputException("\"policy\" must be the id of a policy");
        }
        TrackerOptions checked = new TrackerOptions(seed, sensorErrorRate, switchingRate);
        Deployment deployment = new Deployment();
        deployment.id = UUID.randomUUID();
        deployment.monitor = monitor;
        deployment.seed = checked.seed();
        deployment.sensorErrorRate = checked.sensorErrorRate();
        deployment.switchingRate = checked.switchingRate();
        deployment.idleSeconds = requireNonNullElse(idleSeconds, USUAL_IDLE_SECONDS);
        if (deployment.idleSeconds < 1 || deployment.idleSeconds > MAX_IDLE_SECONDS) {
            throw new BadInputException("\"idleSeconds\" must be from 1 to " + MAX_IDLE_SECONDS);
        }
        deployment.policy = StoredPolicy.get(policy);
        deployment.created = Instant.now();
        return deployment;
    }
}
