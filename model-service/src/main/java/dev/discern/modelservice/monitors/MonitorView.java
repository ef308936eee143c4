package dev.discern.modelservice.monitors;

import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One revision of a monitor, as routes show it. */
@Schema(name = "Monitor")
public record MonitorView(
        String name,
        UUID id,
        long revision,
        UUID policy,
        @Nullable String model,
        @Nullable Integer version,
        boolean detectable,
        long seed,
        long idleSeconds,
        double sensorErrorRate,
        double switchingRate,
        Instant deployed) {

    static MonitorView of(Monitor monitor) {
        return of(monitor, monitor.current());
    }

    static MonitorView of(Monitor monitor, Deployment revision) {
        return new MonitorView(
                monitor.name,
                monitor.id,
                revision.revision,
                revision.policy.id,
                revision.policy.model,
                revision.policy.version,
                revision.policy.detectable,
                revision.seed,
                revision.idleSeconds,
                revision.sensorErrorRate,
                revision.switchingRate,
                revision.created);
    }
}
