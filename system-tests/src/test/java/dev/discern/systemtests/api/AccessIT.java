package dev.discern.systemtests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Role;
import dev.discern.formats.topics.TokenGrant;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class AccessIT {
    private final LocalStack stack = SharedStack.get();
    private final Api api = SharedStack.api();

    @Test
    void everyDocumentedRouteOfEveryServiceRefusesStrangersAndLesserRoles() {
        Map<String, String> tokens = Map.of("read", token("read"), "ingest", token("ingest"));
        int operations = 0;
        for (Part part : SharedStack.SERVICES) {
            Api service = api.at(stack.child(part));
            JsonNode paths = service.get("/q/openapi?format=json").ok().path("paths");
            for (Map.Entry<String, JsonNode> path : paths.properties()) {
                for (Map.Entry<String, JsonNode> operation : path.getValue().properties()) {
                    String method = operation.getKey().toUpperCase(Locale.ROOT);
                    for (Api address : List.of(service, api)) {
                        check(address, method, path.getKey().replaceAll("\\{\\w+}", "1"), tokens);
                    }
                    operations++;
                }
            }
            service.as(null).get("/q/metrics").problem(401);
            service.as(null).get("/q/openapi").problem(401);
            service.as(null).get("/q/health/ready").ok();
        }
        assertThat(operations).isGreaterThan(50);
    }

    @Test
    void aTokenWorksAtOnceEverywhereAndNotOnceRevoked() throws Exception {
        String name = SharedStack.uniqueName("reader");
        String secret = api.post("/api/tokens", Map.of("name", name, "role", "read"))
                .ok()
                .path("token")
                .asText();
        Api reader = api.as(secret);
        reader.get("/api/models").ok();
        api.post("/api/tokens", Map.of("name", name, "role", "read")).problem(409);
        api.deploy(name, Models.COIN);
        InputStream feed = reader.send(
                        reader.request("/api/monitors/" + name + "/detections/stream"), BodyHandlers.ofInputStream())
                .body();

        assertThat(api.get("/api/tokens").text()).contains(name).doesNotContain(secret);
        assertThat(Broker.of(stack).read(Topics.TOKENS))
                .noneMatch(record -> record.toString().contains(secret));
        api.delete("/api/tokens/" + name).ok();

        assertThat(CompletableFuture.supplyAsync(() -> catchThrowable(feed::readAllBytes)))
                .succeedsWithin(Await.PATIENCE)
                .isInstanceOf(IOException.class);
        for (Part part : SharedStack.SERVICES) {
            Api service = reader.at(stack.child(part));
            Await.that("the token is refused")
                    .until(() -> service.get("/api/session").status() == 401);
        }
        for (Child child : stack.children()) {
            assertThat(Files.readString(child.log())).doesNotContain(secret, stack.token(), stack.databasePassword());
        }
    }

    @Test
    void aGrantThatTheModelServiceDidNotWriteLetsNobodyIn() {
        String secret = TokenGrant.newSecret();
        String hash = TokenGrant.hash(secret);
        TokenGrant grant = TokenGrant.signed(hash, "stranger", Role.ADMIN, "not the admin token");
        Broker.of(stack).send(Topics.TOKENS, List.of(Records.write(grant)), value -> hash);
        api.as(secret).get("/api/session").problem(401);
    }

    private static void check(Api api, String method, String path, Map<String, String> tokens) {
        Function<String, Api.Reply> call =
                token -> api.send(api.as(token).request(path).method(method, BodyPublishers.noBody()));
        call.apply(null).problem(401);
        call.apply("guess").problem(401);
        if (!method.equals("GET") || path.startsWith("/api/tokens")) {
            call.apply(tokens.get("read")).problem(403);
        }
        if (!path.equals("/api/observations") && !path.equals("/api/session")) {
            call.apply(tokens.get("ingest")).problem(403);
        }
    }

    private String token(String role) {
        return api.post("/api/tokens", Map.of("name", SharedStack.uniqueName(role), "role", role))
                .ok()
                .path("token")
                .asText();
    }
}
