package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A monitor's detections as they come. After a broken connection it resumes where it was, so none is missed. */
final class DetectionFeed {
    private static final long RETRY_MILLIS = 1_000;

    private final Server server;
    private final String route;
    private final PrintWriter news;
    private @Nullable String cursor;
    private boolean connected;

    /** {@code kinds} are separated by commas; null is all. */
    DetectionFeed(Server server, String monitor, @Nullable String kinds, PrintWriter news) {
        this.server = server;
        this.news = news;
        route = Server.route("monitors", monitor) + "/detections/stream"
                + (kinds == null ? "" : "?kind=" + URLEncoder.encode(kinds, UTF_8));
    }

    /** Gives the reader each detection's JSON, from a cursor or from now, until it answers false. */
    void follow(@Nullable String from, Predicate<String> reader) throws IOException, InterruptedException {
        cursor = from;
        boolean everConnected = false;
        while (true) {
            try {
                if (!read(reader)) {
                    return;
                }
            } catch (IOException e) {
                boolean refused = e instanceof Server.Failure failure && failure.status < 429;
                if (refused || !(connected || everConnected)) {
                    throw e;
                }
            }
            everConnected = true;
            Thread.sleep(RETRY_MILLIS);
            if (connected) {
                news.println("discern: the connection broke; resuming when the server is back");
                connected = false;
            }
        }
    }

    /** Whether the reader still wants more when the stream ends. */
    private boolean read(Predicate<String> reader) throws IOException, InterruptedException {
        HttpRequest.Builder request = server.request(route).header("Accept", "text/event-stream");
        if (cursor != null) {
            request.header("Last-Event-ID", cursor);
        }
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(server.open(request), UTF_8))) {
            connected = true;
            Map<String, String> event = new HashMap<>();
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                int colon = line.indexOf(':');
                if (colon > 0) {
                    event.put(
                            line.substring(0, colon), line.substring(colon + 1).strip());
                } else if (line.isEmpty()) {
                    String data = event.getOrDefault("data", "");
                    if (!event.containsKey("event") && !data.isEmpty() && !reader.test(data)) {
                        return false;
                    }
                    cursor = event.getOrDefault("id", cursor);
                    event.clear();
                }
            }
        }
        return true;
    }
}
