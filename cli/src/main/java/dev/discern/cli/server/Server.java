package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Records;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Set;

/** A client of Discern's HTTP API. What the user must mend is a {@link BadInputException}, as it is offline. */
final class Server {
    private static final Set<Integer> USERS_FAULT = Set.of(400, 404, 409, 413, 415);

    /** An answer that is neither a success nor the fault of the input. */
    static final class Failure extends IOException {
        private static final long serialVersionUID = 1L;

        final int status;

        Failure(int status, String message) {
            super(message);
            this.status = status;
        }
    }

    private final String base;
    private final String token;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();

    Server(URI base, String token) {
        this.base = base.toString().replaceAll("/+$", "");
        this.token = token;
    }

    /** The route of a named thing, such as a monitor. */
    static String route(String collection, String name) {
        return "/api/" + collection + "/" + URLEncoder.encode(name, UTF_8).replace("+", "%20");
    }

    JsonNode get(String route) throws IOException, InterruptedException {
        return call(request(route));
    }

    JsonNode send(String method, String route, Object body) throws IOException, InterruptedException {
        return call(request(route)
                .header("Content-Type", "application/json")
                .method(method, BodyPublishers.ofString(Records.write(body))));
    }

    HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(base + route))
                .header("Authorization", "Bearer " + token)
                .timeout(Duration.ofMinutes(15));
    }

    JsonNode call(HttpRequest.Builder request) throws IOException, InterruptedException {
        try (InputStream body = open(request)) {
            return Json.mapper().readTree(body);
        } catch (JsonProcessingException e) {
            throw new IOException(base + " does not answer as Discern does", e);
        }
    }

    /** The body of a successful answer, as it arrives. */
    InputStream open(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response;
        try {
            response = http.send(request.build(), BodyHandlers.ofInputStream());
        } catch (ConnectException e) {
            throw new ConnectException("nothing answers at " + base + "; start `discern up`, or name another --server");
        }
        int status = response.statusCode();
        if (status < 300) {
            return response.body();
        }
        try (InputStream body = response.body()) {
            if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/problem+json")) {
                throw new Failure(status, base + " answered " + status + ", and not as Discern does");
            }
            String detail = Json.mapper().readTree(body).path("detail").asText();
            if (USERS_FAULT.contains(status)) {
                throw new BadInputException(detail);
            }
            throw new Failure(status, status == 401 ? base + " refused the token; check DISCERN_TOKEN" : detail);
        }
    }
}
