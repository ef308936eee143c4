package dev.discern.monitorservice.recent;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.http.Parameters;
import dev.discern.monitorservice.recent.Backscan.Found;
import dev.discern.monitorservice.recent.Backscan.Wanted;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** How a track came to stand where it does. */
@Path("/api/monitors/{name}/tracks/{track}/steps")
@Tag(name = "Monitoring")
public class TrackStepsResource {
    private static final int MOST_STEPS = 2_000;

    private final Monitors monitors;
    private final Backscan backscan;

    TrackStepsResource(Monitors monitors, Backscan backscan) {
        this.monitors = monitors;
        this.backscan = backscan;
    }

    @GET
    @Operation(summary = "The latest steps of a track's run, up to now or until a time, oldest first")
    public Found steps(
            String name, String track, @RestQuery @Nullable String until, @RestQuery @DefaultValue("500") int limit) {
        Parameters.between("limit", limit, 1, MOST_STEPS);
        Instant end = until == null ? null : Parameters.time("until", until);
        byte[] key = TrackKey.of(monitors.require(name).name(), track);
        Wanted wanted = new Wanted(
                record -> Arrays.equals(record.key(), key)
                        ? Backscan.json(record)
                                .put(
                                        "recorded",
                                        Instant.ofEpochMilli(record.timestamp()).toString())
                        : null,
                TrackStepsResource::isFirst,
                limit);
        Found found = backscan.scan(Topics.STEPS, key, end, wanted);
        Collections.reverse(found.items());
        return found;
    }

    private static boolean isFirst(JsonNode step) {
        return step.path("step").asLong(-1) == 0;
    }
}
