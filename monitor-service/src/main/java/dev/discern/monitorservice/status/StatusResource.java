package dev.discern.monitorservice.status;

import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.stream.Monitoring;
import dev.discern.monitorservice.tracks.Counts;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.service.http.Problem;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.util.List;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.state.HostInfo;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

/** Whether a monitor takes observations, and what it has made of them. */
@Path("/api/monitors/{name}/status")
@Tag(name = "Monitoring")
public class StatusResource {
    private static final String MOVING = "tracks are being restored, or moved between instances";

    private final Monitors monitors;
    private final Monitoring monitoring;
    private final Peers peers;

    StatusResource(Monitors monitors, Monitoring monitoring, Peers peers) {
        this.monitors = monitors;
        this.monitoring = monitoring;
        this.peers = peers;
    }

    @GET
    @Operation(summary = "A monitor's loaded revision, readiness, counts and lag, over all instances")
    public Status status(String name) {
        Status status = here(monitors.require(name));
        for (HostInfo peer : peers.others()) {
            try {
                status = status.plus(Json.bind(peers.ask(peer, "GET"), Status.class));
            } catch (Problem e) {
                status = status.unready(String.valueOf(e.getMessage()));
            }
        }
        return peers.isLocal() || status.partitions() == monitoring.partitions() ? status : status.unready(MOVING);
    }

    private Status here(MonitorDefinition monitor) {
        List<PartitionView> partitions = List.copyOf(monitoring.active().values());
        Counts counts =
                partitions.stream().map(partition -> partition.counts(monitor)).reduce(Counts.NONE, Counts::plus);
        Status status = new Status(
                monitor.name(),
                monitor.id(),
                monitor.revision(),
                monitor.policy(),
                true,
                null,
                partitions.size(),
                counts,
                monitoring.lag());
        try {
            if (monitors.policy(monitor) == null) {
                return status.unready("the policy is loading");
            }
        } catch (BadInputException e) {
            return status.unready(String.valueOf(e.getMessage()));
        }
        return monitoring.state() == KafkaStreams.State.RUNNING ? status : status.unready(MOVING);
    }
}
