package dev.discern.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The deployment files, checked by their own tools. */
class ManifestsIT {
    static JsonNode services(String token, String password) throws IOException, InterruptedException {
        Map<String, String> secrets = Map.of("DISCERN_TOKEN", token, "POSTGRES_PASSWORD", password);
        return Json.mapper()
                .readTree(Programs.tool(secrets, Checkout.tool("docker-compose"), "config", "--format", "json")
                        .ok())
                .path("services");
    }

    @Test
    void composeNeedsItsSecretsAndPublishesOnlyOnLoopback() throws Exception {
        assertThat(Programs.tool(
                                Map.of("POSTGRES_PASSWORD", "x"),
                                Checkout.tool("docker-compose"),
                                "--env-file",
                                "/dev/null",
                                "config")
                        .err())
                .contains("DISCERN_TOKEN");
        JsonNode services = services("token", "password");
        assertThat(services).hasSize(5).allMatch(service -> service.has("healthcheck") && service.has("volumes"));
        assertThat(services.findParents("published"))
                .hasSize(2)
                .allMatch(port -> port.path("host_ip").asText().equals("127.0.0.1"));
    }

    @Test
    void everyPodHasProbesAndLimitsAndIsNotRoot() throws Exception {
        String built = Programs.tool(Map.of(), Checkout.tool("kustomize"), "build", "deploy/kubernetes")
                .ok();
        assertThat(built.split("\n---\n", -1))
                .filteredOn(document -> document.contains("containers:"))
                .hasSize(3)
                .allSatisfy(workload -> assertThat(workload)
                        .contains("readinessProbe", "livenessProbe", "limits:", "runAsNonRoot: true"));
    }

    @Test
    void everyImageStartsFromOneThatIsNotRoot() throws IOException {
        assertThat(Files.readAllLines(Checkout.file("deploy/Dockerfile")))
                .filteredOn(line -> line.matches("USER .*|FROM .* AS (runtime|.*-service)"))
                .map(line -> line.replaceAll("FROM .* AS runtime", "runtime").replaceAll(" AS .*", ""))
                .containsExactly("runtime", "USER 10001", "FROM runtime", "FROM runtime", "FROM runtime");
    }

    @Test
    void theAlertsFireWhenTheyShould() throws Exception {
        assertThat(Programs.tool(
                                Map.of(),
                                Checkout.tool("promtool"),
                                "test",
                                "rules",
                                "deploy/prometheus/alerts.test.yml")
                        .ok())
                .contains("SUCCESS");
    }
}
