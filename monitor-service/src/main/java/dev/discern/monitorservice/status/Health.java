package dev.discern.monitorservice.status;

import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.history.History;
import dev.discern.monitorservice.stream.Monitoring;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.apache.kafka.streams.KafkaStreams.State;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.eclipse.microprofile.health.Readiness;

/** The probes. Neither looks at the model service, without which monitoring goes on. */
@Singleton
class Health {
    /** Streams stays RUNNING without a broker, so that is judged by how old the definitions are. */
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(10);

    @Produces
    @Readiness
    HealthCheck ready(Monitoring monitoring, Monitors monitors, History history) {
        return () -> {
            State state = monitoring.state();
            boolean kafka = System.currentTimeMillis() - monitors.heardAt() < LONGEST_SILENCE.toMillis();
            return HealthCheckResponse.named("monitor")
                    .withData("streams", state.name())
                    .withData("kafka", kafka)
                    .withData("history", history.isLoaded())
                    .status(state == State.RUNNING && kafka && history.isLoaded())
                    .build();
        };
    }

    @Produces
    @Liveness
    HealthCheck live(Monitoring monitoring) {
        return () -> HealthCheckResponse.named("streams")
                .status(monitoring.state() != State.ERROR)
                .build();
    }
}
