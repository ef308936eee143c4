package dev.discern.monitorservice.status;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.http.Parameters;
import dev.discern.monitorservice.stream.Monitoring;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.service.http.Problem;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.streams.state.HostInfo;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;

/** Tracks as they stand now. */
@Path("/api/monitors/{name}/tracks")
@Tag(name = "Monitoring")
public class TracksResource {
    private static final int LARGEST_SAMPLE = 2_000;

    private final Monitors monitors;
    private final Monitoring monitoring;
    private final Peers peers;

    TracksResource(Monitors monitors, Monitoring monitoring, Peers peers) {
        this.monitors = monitors;
        this.monitoring = monitoring;
        this.peers = peers;
    }

    public record TrackSample(
            @Schema(implementation = Object[].class) List<RawValue> items) {}

    @GET
    @Operation(summary = "A sample of a monitor's live tracks, much the same at each call")
    public TrackSample sample(String name, @RestQuery @DefaultValue("200") int limit) {
        Parameters.between("limit", limit, 1, LARGEST_SAMPLE);
        MonitorDefinition monitor = monitors.require(name);
        List<String> tracks = new ArrayList<>();
        for (PartitionView partition : monitoring.active().values()) {
            tracks.addAll(partition.sample(monitor, limit - tracks.size()));
        }
        for (HostInfo peer : peers.others()) {
            if (tracks.size() < limit) {
                peers.ask(peer, "GET").path("items").forEach(track -> tracks.add(track.toString()));
            }
        }
        return new TrackSample(tracks.stream().limit(limit).map(RawValue::new).toList());
    }

    @GET
    @Path("{track}")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "A track's current belief, advised action and verdict")
    public String track(String name, String track) {
        MonitorDefinition monitor = monitors.require(name);
        byte[] key = TrackKey.of(name, track);
        int partition = monitoring.partitionOf(key);
        PartitionView here = monitoring.active().get(partition);
        if (here != null) {
            return here.track(monitor, key).orElseThrow(() -> Problem.notFound("track", track));
        }
        HostInfo owner = monitoring
                .owner(partition)
                .filter(peers.others()::contains)
                .orElseThrow(() -> Problem.unavailable("the track is being restored, or moved between instances"));
        return peers.ask(owner, "GET").toString();
    }
}
