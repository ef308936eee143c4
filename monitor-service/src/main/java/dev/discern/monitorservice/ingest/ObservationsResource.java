package dev.discern.monitorservice.ingest;

import dev.discern.formats.events.Columns;
import dev.discern.formats.events.Layout;
import dev.discern.formats.events.ObservationRecords;
import dev.discern.service.http.BodyLimits;
import dev.discern.service.http.Problem;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jspecify.annotations.Nullable;

/** The way in for sensors that do not speak Kafka. */
@Path("/api/observations")
@Tag(name = "Monitoring")
public class ObservationsResource {
    private static final Pattern LINES = Pattern.compile("(?i)ndjson|jsonl");

    private final ObservationSender sender;

    /** Just enough for the largest request. */
    private final Semaphore memory =
            new Semaphore((int) BodyLimits.ORDINARY_BYTES + Batch.MOST_RECORDS * Batch.OVERHEAD);

    ObservationsResource(ObservationSender sender) {
        this.sender = sender;
    }

    @POST
    @ResponseStatus(202)
    @Consumes({MediaType.APPLICATION_JSON, "application/x-ndjson", MediaType.WILDCARD})
    @Operation(summary = "Takes one observation, an array of them, or NDJSON")
    @APIResponse(
            responseCode = "202",
            description = "Kafka has every record",
            content = @Content(schema = @Schema(implementation = Receipt.class)))
    @APIResponse(responseCode = "429", description = "The buffer is full; send them again after Retry-After")
    @APIResponse(responseCode = "503", description = "Kafka did not confirm; send them again after Retry-After")
    public Receipt observe(@RestHeader("Content-Type") @Nullable String type, InputStream body)
            throws IOException, InterruptedException {
        try (Batch batch = new Batch(memory)) {
            // Lines stand alone, so a broken one spoils no other. Anything else is a series of JSON values.
            Layout.Form form =
                    type != null && LINES.matcher(type).find() ? Layout.Form.JSON_LINES : Layout.Form.JSON_ARRAY;
            InputStream content = new BufferedInputStream(BodyLimits.bounded(body, BodyLimits.ORDINARY_BYTES));
            Layout found = Layout.of(content, Columns.USUAL, form);
            ObservationRecords.readJson(new Layout(form, found.content(), found.head()), batch);
            sender.send(batch.records()).get();
            return batch.receipt();
        } catch (ExecutionException e) {
            throw Problem.unavailable("Kafka did not confirm the observations, though it may have some of them");
        }
    }
}
