package dev.discern.monitorservice.catalog;

import dev.discern.engine.BadInputException;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.service.DiscernConfig;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** Policies on disk, by digest, fetched from the model service when they are missing or damaged. */
@Singleton
class PolicyFiles {
    private static final Pattern DIGEST = Pattern.compile("[0-9a-f]{64}");
    private static final Duration TO_ANSWER = Duration.ofSeconds(20);
    private static final Duration TO_DOWNLOAD = Duration.ofMinutes(10);
    private static final Duration KEPT = Duration.ofDays(30);

    private final DiscernConfig config;
    private final HttpClient http;

    PolicyFiles(DiscernConfig config, HttpClient http) {
        this.config = config;
        this.http = http;
    }

    /** An {@link IOException} may pass with time; a {@link BadInputException} will not. */
    Path get(MonitorDefinition definition) throws IOException, InterruptedException {
        if (!DIGEST.matcher(definition.digest()).matches()) {
            throw new BadInputException("its digest is not a SHA-256");
        }
        Path file = folder().resolve(definition.digest());
        if (!matches(file, definition)) {
            fetch(definition, file);
        }
        return file;
    }

    void prune(Set<String> inUse) throws IOException {
        prune(folder(), inUse);
    }

    /** Notes that these policies are in use, and deletes those that have not been for a month. */
    static void prune(Path folder, Set<String> inUse) throws IOException {
        Instant oldest = Instant.now().minus(KEPT);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                if (inUse.contains(file.getFileName().toString())) {
                    Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
                } else if (Files.getLastModifiedTime(file).toInstant().isBefore(oldest)) {
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private Path folder() throws IOException {
        return Files.createDirectories(config.dataDir().resolve("policies"));
    }

    private void fetch(MonitorDefinition definition, Path file) throws IOException, InterruptedException {
        Path part = file.resolveSibling(definition.digest() + ".part");
        Files.deleteIfExists(part);
        try {
            int status = download(definition.policy(), part);
            if (status == 404) {
                throw new BadInputException("the model service does not have it");
            }
            if (status != 200) {
                throw new IOException("the model service answered " + status);
            }
            if (!matches(part, definition)) {
                throw new IOException("the download does not have the policy's digest");
            }
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private int download(String policy, Path file) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(
                        config.modelServiceUrl().resolve("/api/policies/" + policy + "/artefact"))
                .header("Authorization", "Bearer " + config.token())
                .timeout(TO_ANSWER)
                .build();
        CompletableFuture<HttpResponse<Path>> answer = http.sendAsync(request, HttpResponse.BodyHandlers.ofFile(file));
        try {
            return answer.get(TO_DOWNLOAD.toSeconds(), TimeUnit.SECONDS).statusCode();
        } catch (ExecutionException | TimeoutException e) {
            throw new IOException("the model service does not answer: " + e.getMessage(), e);
        } finally {
            answer.cancel(true);
        }
    }

    private static boolean matches(Path file, MonitorDefinition definition) throws IOException {
        return Files.exists(file)
                && new DigestUtils("SHA-256").digestAsHex(file).equals(definition.digest());
    }
}
