package dev.discern.monitorservice.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.service.http.Problem;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Asks another service for JSON on behalf of the current request, with that request's token. */
@Singleton
public class Relay {
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final HttpClient http;
    private final HttpServerRequest request;

    Relay(HttpClient http, HttpServerRequest request) {
        this.http = http;
        this.request = request;
    }

    /** The answer; the other's refusal, or its silence, is thrown as a {@link Problem}. */
    public JsonNode ask(String method, URI address) {
        HttpRequest relayed = HttpRequest.newBuilder(address)
                .method(method, HttpRequest.BodyPublishers.noBody())
                .header("Authorization", request.getHeader("Authorization"))
                .timeout(PATIENCE)
                .build();
        try {
            HttpResponse<byte[]> answer = http.send(relayed, HttpResponse.BodyHandlers.ofByteArray());
            JsonNode json = Json.mapper().readTree(answer.body());
            if (answer.statusCode() >= 400) {
                throw Problem.of(answer.statusCode(), json.path("detail").asText());
            }
            return json;
        } catch (IOException e) {
            throw Problem.unavailable("the service at " + address.getAuthority() + " does not answer");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.unavailable("the service is stopping");
        }
    }
}
