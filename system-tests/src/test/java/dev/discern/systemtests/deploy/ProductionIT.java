package dev.discern.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.stack.StackOptions;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import dev.discern.systemtests.api.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** A stack set up as in production: TLS and SASL to Kafka, OIDC, JSON logs, and two model services and solvers. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ProductionIT {
    private static MockIssuer issuer;
    private static LocalStack stack;
    private static Api api;
    private static Api secondModelService;
    private static Child secondSolver;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        issuer = new MockIssuer();
        StackOptions options = SharedStack.options("production")
                .environment(Part.SOLVER, "DISCERN_SOLVER_SLOTS", "1")
                .environment(Part.MODEL, "DISCERN_JOBS_LEASE", "8s")
                .environment(Part.MODEL, "DISCERN_MAX_UPLOAD", "16M")
                .jvmFlags(Part.MODEL, "-Xmx128m", "-XX:TieredStopAtLevel=1");
        SecuredBroker.configure(options, folder);
        for (Part part : SharedStack.SERVICES) {
            options.environment(part, "DISCERN_JSON_LOGS", "true")
                    .environment(part, "DISCERN_OIDC_ENABLED", "true")
                    .environment(part, "DISCERN_OIDC_ISSUER", issuer.url());
        }
        stack = LocalStack.start(options);
        api = Api.of(stack);
        Child model = stack.add(Part.MODEL);
        secondSolver = stack.add(Part.SOLVER);
        model.awaitReady();
        secondSolver.awaitReady();
        secondModelService = api.at(model);
    }

    @AfterAll
    static void stop() {
        issuer.close();
        if (stack != null) {
            stack.close();
        }
    }

    @Test
    @Order(1)
    void whatOneModelServiceStoresTheMonitorAppliesOverTls() {
        api.activate("gate", Map.of("policy", secondModelService.synthesise("gate", Models.COIN, Map.of())));
        assertThat(Models.verdictOnStaying(api, "gate")).isEqualTo("normal");
    }

    @Test
    @Order(2)
    void theIssuersTokensCarryRoles() throws GeneralSecurityException {
        Api reader = api.as(issuer.token(Map.of()));
        assertThat(reader.get("/api/session").ok().path("name").asText()).isEqualTo("reader");
        reader.get("/api/models").ok();
        reader.delete("/api/models/gate").problem(403);
        api.as(issuer.token(Map.of("groups", List.of("admin"))))
                .get("/api/tokens")
                .ok();
        api.as(issuer.token(Map.of("groups", List.of()))).get("/api/models").problem(403);
        for (Map<String, ?> wrong : List.of(Map.of("aud", "other"), Map.of("exp", 1), Map.of("iss", "other"))) {
            api.as(issuer.token(wrong)).get("/api/models").problem(401);
        }
        api.as("guess").get("/api/models").problem(401);
        api.as(null).get("/api/models").problem(401);
    }

    @Test
    @Order(3)
    void theLimitOnUploadsIsASetting() {
        assertThat(secondModelService
                        .post("/api/models/large/versions", "\n".repeat(17 << 20))
                        .problem(413))
                .contains("16 MB");
    }

    @Test
    @Order(4)
    void solversShareJobsAndTakeOverFromOneThatDies() throws InterruptedException {
        api.post("/api/models/twins/versions", Models.TWINS).ok();
        List<String> jobs = Stream.generate(
                        () -> api.post("/api/jobs", Models.endlessJob("twins")).ok())
                .limit(2)
                .map(job -> "/api/jobs/" + job.path("id").asText())
                .toList();
        Await.that("each solver has filled its one slot")
                .until(() -> jobs.stream().allMatch(job -> api.get(job).ok().has("progress")));

        secondSolver.kill();
        String orphan = Await.that("a job is taken back")
                .until(
                        () -> jobs.stream()
                                .filter(job -> !api.get(job).ok().has("progress"))
                                .findFirst(),
                        Optional::isPresent)
                .orElseThrow();
        api.delete(jobs.get(1 - jobs.indexOf(orphan))).ok();
        Await.that("the other solver runs it")
                .until(() -> api.get(orphan).ok().path("attempt").asInt() > 1);
        api.delete(orphan).ok();
    }

    @Test
    @Order(5)
    void theModelServiceSaysWhenItsDatabaseIsAwayAndRecovers() throws Exception {
        Child postgres = stack.child(Part.POSTGRES);
        postgres.stop();
        Api.Reply reply = api.get("/api/models");
        assertThat(reply.problem(503)).contains("database");
        assertThat(reply.header("Retry-After")).isNotEmpty();
        assertThat(secondModelService.get("/q/health/ready").status()).isEqualTo(503);
        postgres.start();
        Await.that("the models are back")
                .until(() -> api.get("/api/models/gate").status() == 200);
    }

    @Test
    @Order(6)
    void theDashboardAndTheAlertsUseMetricsThatExist() throws IOException {
        String metrics = SharedStack.SERVICES.stream()
                .map(part -> api.at(stack.child(part)).get("/q/metrics").text())
                .collect(Collectors.joining());
        for (String file : List.of("deploy/grafana/dashboard.json", "deploy/prometheus/alerts.yml")) {
            assertThat(Pattern.compile("(discern|jvm)_\\w+")
                            .matcher(Files.readString(Checkout.file(file)))
                            .results())
                    .isNotEmpty()
                    .allSatisfy(name -> assertThat(metrics.contains("\n" + name.group()))
                            .as(name.group())
                            .isTrue());
        }
    }

    @Test
    @Order(7)
    void logsAreJsonAndHoldNoSecret() throws IOException {
        for (Part part : SharedStack.SERVICES) {
            String log = Files.readString(stack.child(part).log());
            assertThat(log).doesNotContain(stack.token(), stack.databasePassword(), SecuredBroker.PASSWORD);
            assertThat(log.lines()).isNotEmpty().allMatch(line -> line.isEmpty() || line.startsWith("{\"timestamp\""));
        }
    }

    @Test
    @Order(8)
    void aJobWhoseSolversKeepVanishingFailsAndLeavesNoFile() throws Exception {
        stack.child(Part.SOLVER).stop();
        String job = "/api/jobs/"
                + api.post("/api/jobs", Models.endlessJob("twins"))
                        .ok()
                        .path("id")
                        .asText();
        for (int attempt = 1; attempt <= 3; attempt++) {
            Await.that("it can be claimed")
                    .until(() -> api.post(job + "/attempts", "").status() == 201);
            api.put(job + "/attempts/" + attempt + "/report", "x".repeat(77)).ok();
        }
        Await.that("it has ended").until(() -> api.get(job).ok().has("ended"));
        assertThat(api.get(job).ok().path("reason").asText()).isEqualTo("its solver was lost 3 times");
        assertThat(Programs.postgres(stack, "psql", "-Atc", "select count(*) from blob where size = 77"))
                .isEqualTo("0\n");
    }

    @Test
    @Order(9)
    void aFullQueueOfJobsPushesBack() {
        for (int queued = 0; queued < 1_000; queued++) {
            api.post("/api/jobs", Models.endlessJob("twins")).ok();
        }
        Api.Reply refused = api.post("/api/jobs", Models.endlessJob("twins"));
        assertThat(refused.problem(429)).contains("1000 jobs are waiting");
        assertThat(refused.header("Retry-After")).isNotEmpty();
    }
}
