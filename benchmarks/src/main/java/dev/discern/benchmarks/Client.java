package dev.discern.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.stack.LocalStack;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Predicate;

/** Calls a stack's routes under /api as its admin. */
public record Client(LocalStack stack) {
    private static final Duration PATIENCE = Duration.ofMinutes(10);
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public byte[] get(String route) throws IOException, InterruptedException {
        return call("GET", route, BodyPublishers.noBody());
    }

    public JsonNode send(String method, String route, Object json) throws IOException, InterruptedException {
        return send(method, route, BodyPublishers.ofByteArray(Json.mapper().writeValueAsBytes(json)));
    }

    public JsonNode send(String method, String route, BodyPublisher body) throws IOException, InterruptedException {
        return Json.mapper().readTree(call(method, route, body));
    }

    /** Asks until the answer meets the condition. What has yet to arrive, or to be ready, is waited for. */
    public JsonNode await(String route, Predicate<JsonNode> condition) throws IOException, InterruptedException {
        for (long start = System.nanoTime(); Cost.since(start) < PATIENCE.toSeconds(); Thread.sleep(50)) {
            JsonNode answer = Json.mapper()
                    .readTree(exchange("GET", route, BodyPublishers.noBody()).body());
            if (condition.test(answer)) {
                return answer;
            }
        }
        throw new IOException(route + " never gave the answer that was waited for");
    }

    /** A monitor's status, once it is ready and meets the condition. */
    public JsonNode awaitStatus(String monitor, Predicate<JsonNode> condition)
            throws IOException, InterruptedException {
        return await(
                "monitors/" + monitor + "/status",
                status -> status.path("ready").asBoolean() && condition.test(status));
    }

    private byte[] call(String method, String route, BodyPublisher body) throws IOException, InterruptedException {
        HttpResponse<byte[]> answer = exchange(method, route, body);
        if (answer.statusCode() >= 300) {
            throw new IOException(route + ": " + new String(answer.body(), StandardCharsets.UTF_8));
        }
        return answer.body();
    }

    private HttpResponse<byte[]> exchange(String method, String route, BodyPublisher body)
            throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(
                        stack.url().resolve("/api/").resolve(route))
                .header("Authorization", "Bearer " + stack.token())
                .header("Content-Type", "application/x-ndjson")
                .method(method, body)
                .build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray());
    }
}
