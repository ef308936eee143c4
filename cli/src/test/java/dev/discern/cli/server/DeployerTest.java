package dev.discern.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.policy.PolicyOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeployerTest {
    private static final String AWAY = "{\"detail\":\"the model service does not answer\"}";

    @Test
    void aSynthesisIsFollowedThroughARestartOfTheModelService() throws IOException, InterruptedException {
        Iterator<String> answers = List.of("{\"id\":\"j\"}", AWAY, AWAY, "{\"ended\":\"now\",\"policy\":\"j\"}")
                .iterator();
        InetAddress loopback = InetAddress.getLoopbackAddress();
        HttpServer mock = HttpServer.create(new InetSocketAddress(loopback, 0), 0);
        mock.createContext("/api/jobs", exchange -> {
            String answer = answers.next();
            exchange.getResponseHeaders().add("Content-Type", "application/problem+json");
            exchange.sendResponseHeaders(answer.equals(AWAY) ? 503 : 200, answer.length());
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            exchange.close();
        });
        mock.start();
        try {
            Server server = new Server(
                    URI.create("http://127.0.0.1:" + mock.getAddress().getPort()), "token");
            JsonNode job = new Deployer(server, "gate", Progress.NONE)
                    .synthesise(Json.mapper().readTree("{\"version\":1}"), PolicyOptions.NONE);
            assertThat(job.path("policy").asText()).isEqualTo("j");
        } finally {
            mock.stop(0);
        }
    }
}
