package dev.discern.monitorservice.simulation;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.Loop;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.ingest.ObservationSender;
import dev.discern.monitorservice.recent.StepTail;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The simulations that run on this instance, by monitor. None outlives the instance or its monitor. */
@Singleton
class Simulations {
    private final Monitors monitors;
    private final ObservationSender sender;
    private final StepTail tail;
    private final Map<String, Simulation> running = new HashMap<>();
    private final Loop tidying = new Loop("simulations", Duration.ofSeconds(1), this::stopOrphans);

    Simulations(Monitors monitors, ObservationSender sender, StepTail tail) {
        this.monitors = monitors;
        this.sender = sender;
        this.tail = tail;
    }

    void begin(@Observes StartupEvent event) {
        tidying.start();
    }

    void end(@Observes ShutdownEvent event) {
        tidying.close();
        stopAll();
    }

    synchronized void start(MonitorDefinition monitor, Plan plan) {
        stop(monitor.name());
        running.put(monitor.name(), new Simulation(monitor, plan, monitors, sender, tail));
    }

    synchronized void stop(String monitor) {
        Optional.ofNullable(running.remove(monitor)).ifPresent(Simulation::close);
    }

    synchronized Optional<Plan> plan(String monitor) {
        return Optional.ofNullable(running.get(monitor)).map(Simulation::plan);
    }

    private synchronized void stopAll() {
        List.copyOf(running.keySet()).forEach(this::stop);
    }

    private synchronized void stopOrphans() {
        Map.copyOf(running).forEach((monitor, simulation) -> {
            if (simulation.isOrphaned()) {
                stop(monitor);
            }
        });
    }
}
