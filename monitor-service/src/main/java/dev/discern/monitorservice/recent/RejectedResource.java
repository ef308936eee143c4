package dev.discern.monitorservice.recent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.formats.topics.Topics;
import dev.discern.monitorservice.http.Parameters;
import dev.discern.monitorservice.recent.Backscan.Found;
import dev.discern.monitorservice.recent.Backscan.Wanted;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Records that could not be used. Long ones are cut here; the topic has them whole. */
@Path("/api/rejected")
@Tag(name = "Monitoring")
public class RejectedResource {
    private static final int MOST_RECORDS = 1_000;

    /** A multiple of 4, so that Base64 can still be decoded. */
    private static final int LONGEST_TEXT = 2_000;

    private final Backscan backscan;

    RejectedResource(Backscan backscan) {
        this.backscan = backscan;
    }

    @GET
    @Operation(summary = "The latest rejected records with their reasons, newest first")
    public Found rejected(
            @RestQuery @Nullable String monitor,
            @RestQuery @Nullable String until,
            @RestQuery @DefaultValue("100") int limit) {
        Parameters.between("limit", limit, 1, MOST_RECORDS);
        Instant end = until == null ? null : Parameters.time("until", until);
        byte[] key = (monitor == null ? "" : monitor).getBytes(UTF_8);
        Wanted wanted = new Wanted(
                record -> monitor == null || Arrays.equals(record.key(), key) ? excerpt(record) : null,
                rejection -> false,
                limit);
        return backscan.scan(Topics.REJECTED, key, end, wanted);
    }

    private static @Nullable JsonNode excerpt(ConsumerRecord<byte[], byte[]> record) {
        ObjectNode rejection = Backscan.json(record);
        for (String field : List.of("key", "keyBase64", "record", "recordBase64")) {
            String text = rejection.path(field).asText("");
            if (text.length() > LONGEST_TEXT) {
                rejection.put(field, text.substring(0, LONGEST_TEXT)).put("cut", true);
            }
        }
        return rejection.path("part").asInt(1) == 1 ? rejection : null;
    }
}
