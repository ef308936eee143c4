package dev.discern.monitorservice.simulation;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.status.Peers;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

/** Starts and stops simulated targets. They run on the instance that was asked, and any instance can stop them. */
@Path("/api/monitors/{name}/simulation")
@Tag(name = "Monitoring")
public class SimulationResource {
    private static final SimulationState STOPPED = new SimulationState(false, null, null, null);

    private final Monitors monitors;
    private final Simulations simulations;
    private final Peers peers;

    SimulationResource(Monitors monitors, Simulations simulations, Peers peers) {
        this.monitors = monitors;
        this.simulations = simulations;
        this.peers = peers;
    }

    public record SimulationState(
            boolean running,
            @Nullable Integer targets,
            @Nullable Integer intervalMillis,
            @Nullable Long seed) {
        static SimulationState of(Plan plan) {
            return new SimulationState(true, plan.targetCount(), plan.interval(), plan.seed());
        }
    }

    @PUT
    @Operation(summary = "Starts simulated targets, in place of any that are running")
    @RequestBody(
            required = false,
            content = @Content(mediaType = "application/json", schema = @Schema(implementation = Plan.class)))
    public SimulationState start(String name, String body) throws JsonProcessingException {
        JsonNode json = Json.mapper().readTree(body);
        Plan plan = json.isMissingNode() || json.isNull() ? new Plan(null, null, null) : Json.bind(json, Plan.class);
        SimulationState state = SimulationState.of(plan);
        MonitorDefinition monitor = monitors.require(name);
        stop(name);
        simulations.start(monitor, plan);
        return state;
    }

    @GET
    @Operation(summary = "Whether simulated targets are running")
    public SimulationState state(String name) {
        return simulations
                .plan(monitors.require(name).name())
                .map(SimulationState::of)
                .or(() -> peers.others().stream()
                        .map(peer -> Json.bind(peers.ask(peer, "GET"), SimulationState.class))
                        .filter(SimulationState::running)
                        .findFirst())
                .orElse(STOPPED);
    }

    @DELETE
    @Operation(summary = "Stops the simulated targets and ends their tracks")
    public void stop(String name) {
        simulations.stop(monitors.require(name).name());
        peers.others().forEach(peer -> peers.ask(peer, "DELETE"));
    }
}
