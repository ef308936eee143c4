package dev.discern.cli.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.policy.PolicyOptions;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.http.HttpRequest.BodyPublisher;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The three steps from a model file to a live monitor. The model and the monitor get the same name. */
record Deployer(Server server, String name, Progress progress) {
    private static final long POLL_MILLIS = 100;
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** Gives the version; {@code fileName} is what a complaint calls the model. */
    JsonNode upload(BodyPublisher model, String fileName) throws IOException, InterruptedException {
        try {
            return server.call(
                    server.request(Server.route("models", name) + "/versions").POST(model));
        } catch (BadInputException e) {
            String message = String.valueOf(e.getMessage());
            throw message.startsWith(name + ": ")
                    ? new BadInputException(message.substring(name.length() + 2)).in(fileName)
                    : e;
        }
    }

    /** Gives the job, once it is done. */
    JsonNode synthesise(JsonNode version, PolicyOptions options) throws IOException, InterruptedException {
        Map<String, Object> model = Map.of("model", name, "version", version.path("version"));
        JsonNode job = server.send(
                "POST",
                "/api/jobs",
                Map.of("kind", JobKind.SYNTHESIS, "inputs", Map.of(Inputs.MODEL, model), "options", options));
        while (!job.has("ended")) {
            JsonNode stage = job.path("progress");
            progress.report(
                    stage.path("stage").asText(job.path("status").asText()),
                    stage.path("fraction").asDouble());
            Thread.sleep(POLL_MILLIS);
            job = latest(job);
        }
        if (job.path("badInput").asBoolean()) {
            throw new BadInputException(job.path("reason").asText());
        }
        if (!job.has("policy")) {
            throw new IOException("no policy was made: " + job.path("reason").asText("the job was cancelled"));
        }
        return job;
    }

    /** A job outlives a restart of the model service, so that is waited out. */
    private JsonNode latest(JsonNode job) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return server.get(Server.route("jobs", job.path("id").asText()));
            } catch (Server.Failure e) {
                if (e.status != HttpURLConnection.HTTP_UNAVAILABLE
                        || Instant.now().isAfter(deadline)) {
                    throw e;
                }
                progress.report("waiting for the model service", 0);
                Thread.sleep(POLL_MILLIS);
            }
        }
    }

    /** Gives the monitor, once it takes observations. */
    JsonNode activate(JsonNode job, Map<String, ?> settings) throws IOException, InterruptedException {
        Map<String, Object> body = new HashMap<>(settings);
        body.put("policy", job.path("policy"));
        JsonNode monitor = server.send("PUT", Server.route("monitors", name), body);
        awaitReady(monitor);
        return monitor;
    }

    void awaitReady(JsonNode monitor) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        for (String obstacle = obstacle(monitor); obstacle != null; obstacle = obstacle(monitor)) {
            if (Instant.now().isAfter(deadline)) {
                throw new IOException("the monitor is stored, but does not take observations yet: " + obstacle);
            }
            progress.report("activating", 0);
            Thread.sleep(POLL_MILLIS);
        }
    }

    private @Nullable String obstacle(JsonNode monitor) throws IOException, InterruptedException {
        try {
            JsonNode status = server.get(Server.route("monitors", name) + "/status");
            boolean ready = status.path("ready").asBoolean()
                    && status.path("id").equals(monitor.path("id"))
                    && status.path("revision").asLong()
                            >= monitor.path("revision").asLong();
            return ready ? null : status.path("reason").asText("an earlier revision is in force");
        } catch (BadInputException | Server.Failure notArrived) {
            return String.valueOf(notArrived.getMessage());
        }
    }
}
