package dev.discern.systemtests.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Instant;

/** A client of server-sent events that reads only when asked to. */
final class Feed implements AutoCloseable {
    private final BufferedReader lines;
    private String lastId;

    Feed(Api api, HttpRequest.Builder request) {
        HttpResponse<InputStream> response = api.send(request, HttpResponse.BodyHandlers.ofInputStream());
        assertThat(response.statusCode()).isEqualTo(200);
        lines = new BufferedReader(new InputStreamReader(response.body(), StandardCharsets.UTF_8));
    }

    Feed(Api api, String path) {
        this(api, api.request(path));
    }

    /** The next event's data, or null once the server has ended the feed. Its comments keep the deadline in sight. */
    JsonNode next() throws IOException {
        Instant deadline = Instant.now().plus(Await.PATIENCE);
        JsonNode data = null;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            assertThat(Instant.now()).as("an event comes in time").isBefore(deadline);
            if (line.startsWith("id:")) {
                lastId = line.substring("id:".length()).strip();
            } else if (line.startsWith("data:") && !line.strip().equals("data:")) {
                data = Json.mapper().readTree(line.substring("data:".length()));
            } else if (line.isEmpty() && data != null) {
                return data;
            }
        }
        return null;
    }

    String lastId() {
        return lastId;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
