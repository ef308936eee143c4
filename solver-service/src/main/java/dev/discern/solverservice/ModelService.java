package dev.discern.solverservice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.formats.Json;
import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import dev.discern.formats.topics.Records;
import dev.discern.service.DiscernConfig;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** The model service's routes for solvers. */
@Singleton
class ModelService {
    private static final Duration QUICK = Duration.ofSeconds(10);
    private static final Duration TRANSFER = Duration.ofMinutes(15);

    /** An answer that trying again would not change. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1L;

        Refusal(String detail) {
            super(detail);
        }
    }

    private final DiscernConfig config;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(QUICK)
            .build();

    ModelService(DiscernConfig config) {
        this.config = config;
    }

    JobAssignment claim(UUID job) throws IOException, InterruptedException, Refusal {
        try (InputStream body = send(request(job + "/attempts", QUICK).POST(BodyPublishers.noBody()))) {
            return Json.mapper().readValue(body, JobAssignment.class);
        }
    }

    void report(JobAssignment job, JobProgress progress) throws IOException, InterruptedException, Refusal {
        send(request(attempt(job), QUICK).PUT(BodyPublishers.ofString(Records.write(progress))))
                .close();
    }

    void download(JobAssignment job, String role, Path file) throws InterruptedException, Refusal {
        persist(() -> {
            try (InputStream body = send(request(job.job() + "/inputs/" + encode(role), TRANSFER))) {
                Files.copy(body, file, StandardCopyOption.REPLACE_EXISTING);
            }
        });
    }

    void uploadReport(JobAssignment job, Path file) throws InterruptedException, Refusal {
        upload(attempt(job) + "/report", file);
    }

    void uploadArtefact(JobAssignment job, Path file, JobFolder.Artefact artefact)
            throws InterruptedException, Refusal {
        upload(
                attempt(job) + "/artefact?name=" + encode(artefact.name()) + "&type=" + encode(artefact.mediaType()),
                file);
    }

    private void upload(String route, Path file) throws InterruptedException, Refusal {
        persist(() ->
                send(request(route, TRANSFER).PUT(BodyPublishers.ofFile(file))).close());
    }

    private interface Transfer {
        void run() throws IOException, InterruptedException, Refusal;
    }

    /** Waits out a restart of the model service or its database, but not for ever. */
    private static void persist(Transfer transfer) throws InterruptedException, Refusal {
        Instant deadline = Instant.now().plus(TRANSFER);
        while (true) {
            try {
                transfer.run();
                return;
            } catch (IOException e) {
                if (Instant.now().isAfter(deadline)) {
                    throw new Refusal("its files could not be moved to or from the model service: " + e);
                }
                Thread.sleep(1_000);
            }
        }
    }

    private InputStream send(HttpRequest.Builder request) throws IOException, InterruptedException, Refusal {
        HttpResponse<InputStream> response = http.send(request.build(), BodyHandlers.ofInputStream());
        if (response.statusCode() < 300) {
            return response.body();
        }
        try (InputStream body = response.body()) {
            String detail = Json.mapper().readTree(body).path("detail").asText();
            if (response.statusCode() >= 500 || response.statusCode() == 401) {
                throw new IOException("the model service answered " + response.statusCode() + ": " + detail);
            }
            throw new Refusal(detail);
        }
    }

    private HttpRequest.Builder request(String route, Duration timeout) {
        return HttpRequest.newBuilder(config.modelServiceUrl().resolve("/api/jobs/" + route))
                .header("Authorization", "Bearer " + config.token())
                .timeout(timeout);
    }

    private static String attempt(JobAssignment job) {
        return job.job() + "/attempts/" + job.attempt();
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
