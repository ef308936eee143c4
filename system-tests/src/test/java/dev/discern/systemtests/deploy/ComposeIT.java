package dev.discern.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.stack.Installation;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.stack.Ports;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import dev.discern.systemtests.api.Models;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The services with no environment but the compose file's, in which only addresses and the data folder are replaced.
 * Their database is restored from a backup and their Kafka is new, as after a disaster.
 */
class ComposeIT {
    private final List<Process> processes = new ArrayList<>();
    private final Map<Part, Integer> ports =
            Map.of(Part.MODEL, Ports.free(), Part.SOLVER, Ports.free(), Part.MONITOR, Ports.free());

    @Test
    void theServicesRunOnARestoredDatabase(@TempDir Path folder) throws Exception {
        Checkout.tool("docker-compose");
        String name = SharedStack.uniqueName("backed-up");
        SharedStack.api().deploy(name, Models.COIN);
        String reader = SharedStack.api()
                .post("/api/tokens", Map.of("name", name, "role", "read"))
                .ok()
                .path("token")
                .asText();
        String backup = folder.resolve("discern.dump").toString();
        Programs.postgres(SharedStack.get(), "pg_dump", "--format=custom", "--file=" + backup);

        try (LocalStack stack = LocalStack.start(SharedStack.options("compose").only(Part.KAFKA, Part.POSTGRES))) {
            Programs.postgres(stack, "pg_restore", "--no-owner", backup);
            try {
                Api api = startServices(stack);
                Await.that("the restored monitor runs")
                        .until(() -> api.get("/api/monitors/" + name + "/status")
                                .json()
                                .path("ready")
                                .asBoolean());
                assertThat(Models.verdictOnStaying(api, name)).isEqualTo("normal");
                api.as(reader).get("/api/models/" + name).ok();
                assertThat(api.synthesise("new", Models.COIN, Map.of())).isNotEmpty();
            } finally {
                processes.forEach(Process::destroyForcibly);
            }
        }
    }

    private Api startServices(LocalStack stack) throws IOException, InterruptedException {
        JsonNode services = ManifestsIT.services(stack.token(), stack.databasePassword());
        for (Part part : ports.keySet()) {
            List<String> command = new ArrayList<>(List.of(Installation.java(), "-XX:TieredStopAtLevel=1"));
            command.addAll(Installation.current().service(part));
            ProcessBuilder builder = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(stack.data()
                            .resolve("logs/" + part.label() + ".log")
                            .toFile());
            builder.environment().clear();
            for (Map.Entry<String, JsonNode> variable :
                    services.path(part.label()).path("environment").properties()) {
                builder.environment()
                        .put(variable.getKey(), local(variable.getValue().asText(), part, stack));
            }
            processes.add(builder.start());
        }
        for (int port : ports.values()) {
            Api service = new Api(URI.create("http://127.0.0.1:" + port), null);
            Await.that("the service is ready")
                    .until(() -> service.get("/q/health/ready").status() == 200);
        }
        return new Api(URI.create("http://127.0.0.1:" + ports.get(Part.MONITOR)), stack.token());
    }

    private String local(String value, Part part, LocalStack stack) {
        return switch (value) {
            case "0.0.0.0" -> "127.0.0.1";
            case "8080" -> ports.get(part).toString();
            case "/data" -> stack.data().resolve(part.label()).toString();
            case "kafka:19092" -> stack.kafka();
            case "http://model-service:8080" -> "http://127.0.0.1:" + ports.get(Part.MODEL);
            case "http://monitor-service:8080" -> "http://127.0.0.1:" + ports.get(Part.MONITOR);
            case "jdbc:postgresql://postgres:5432/discern" ->
                "jdbc:postgresql://127.0.0.1:" + stack.child(Part.POSTGRES).port() + "/postgres";
            default -> {
                assertThat(value).as("an address that the test does not know").doesNotContainPattern(":\\d|://");
                yield value;
            }
        };
    }
}
