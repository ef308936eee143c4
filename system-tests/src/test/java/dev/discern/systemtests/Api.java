package dev.discern.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Records;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A client of one address with one token, or with none if that is null. */
public record Api(URI base, String token) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public static Api of(LocalStack stack) {
        return new Api(stack.url(), stack.token());
    }

    public record Reply(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public String text() {
            return response.body();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        public JsonNode json() {
            try {
                return Json.mapper().readTree(text());
            } catch (JsonProcessingException e) {
                throw new AssertionError("not JSON: " + text(), e);
            }
        }

        /** The body of an answer that must be a success. */
        public JsonNode ok() {
            assertThat(status()).as("%s: %s", response.request(), text()).isBetween(200, 299);
            return json();
        }

        /** The detail of an answer that must be an RFC 9457 problem with this status. */
        public String problem(int expected) {
            assertThat(status()).as("%s: %s", response.request(), text()).isEqualTo(expected);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(json().path("status").asInt()).isEqualTo(expected);
            return json().path("detail").asText();
        }
    }

    public Api as(String otherToken) {
        return new Api(base, otherToken);
    }

    public Api at(Child instance) {
        return new Api(instance.url(), token);
    }

    public Reply get(String path) {
        return send(request(path));
    }

    public Reply delete(String path) {
        return send(request(path).DELETE());
    }

    /** The body is text, a file, or anything else as JSON. */
    public Reply post(String path, Object body) {
        return send(request(path).header("Content-Type", "application/json").POST(publisher(body)));
    }

    public Reply put(String path, Object body) {
        return send(request(path).header("Content-Type", "application/json").PUT(publisher(body)));
    }

    public HttpRequest.Builder request(String path) {
        HttpRequest.Builder request = HttpRequest.newBuilder(base.resolve(path)).timeout(Await.PATIENCE);
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    public Reply send(HttpRequest.Builder request) {
        return new Reply(send(request, BodyHandlers.ofString()));
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, BodyHandler<T> body) {
        try {
            return HTTP.send(request.build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Uploads a model's text or file, and gives the id of the policy synthesised from it. */
    public String synthesise(String name, Object model, Map<String, ?> options) {
        post("/api/models/" + name + "/versions", model).ok();
        JsonNode job = runJob(
                Map.of("kind", "synthesis", "inputs", Map.of("model", Map.of("model", name)), "options", options));
        assertThat(job.path("status").asText()).as(job.toString()).isEqualTo("done");
        return job.path("policy").asText();
    }

    /** Puts a monitor, and waits until it takes observations. */
    public JsonNode activate(String name, Map<String, ?> definition) {
        JsonNode monitor = put("/api/monitors/" + name, definition).ok();
        Await.that(name + " is ready").until(() -> {
            JsonNode status = get("/api/monitors/" + name + "/status").json();
            return status.path("ready").asBoolean()
                    && status.path("revision").asLong()
                            >= monitor.path("revision").asLong();
        });
        return monitor;
    }

    /** A model and a monitor of the same name, with default settings. */
    public JsonNode deploy(String name, Object model) {
        return activate(name, Map.of("policy", synthesise(name, model, Map.of())));
    }

    /** Submits a job and gives it once it has ended. */
    public JsonNode runJob(Map<String, ?> job) {
        return awaitJob(post("/api/jobs", job).ok().path("id").asText());
    }

    public JsonNode awaitJob(String id) {
        return Await.that("job " + id + " ends")
                .until(() -> get("/api/jobs/" + id).json(), job -> job.has("ended"));
    }

    /** A monitor's whole history so far. */
    public List<JsonNode> detections(String monitor) {
        List<JsonNode> all = new ArrayList<>();
        String query = "";
        while (true) {
            JsonNode page =
                    get("/api/monitors/" + monitor + "/detections" + query).ok();
            if (page.path("items").isEmpty()) {
                return all;
            }
            page.path("items").forEach(all::add);
            query = "?cursor=" + page.path("next").asText();
        }
    }

    private static BodyPublisher publisher(Object body) {
        if (body instanceof Path file) {
            try {
                return BodyPublishers.ofFile(file);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
        return BodyPublishers.ofString(body instanceof String text ? text : Records.write(body));
    }
}
