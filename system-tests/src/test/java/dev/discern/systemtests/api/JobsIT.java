package dev.discern.systemtests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.job.JobKind;
import dev.discern.formats.job.Outcome;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.Part;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import dev.discern.systemtests.SharedStack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobsIT {
    private final Api api = SharedStack.api();

    @Test
    void aSynthesisGivesThePolicyThatTheEngineGivesOffline() throws IOException {
        JsonNode job = done(Models.job("synthesis", Models.upload(api, Models.COIN), Map.of("strategy", "uniform")));
        Outcome offline = JobKind.SYNTHESIS
                .work()
                .run(new Inputs(Map.of("model", Source.of("coin", Models.COIN))), job.path("options"), Progress.NONE);
        ByteArrayOutputStream policy = new ByteArrayOutputStream();
        offline.artefact().writer().accept(policy);

        assertThat(api.get("/api/policies/" + job.path("policy").asText())
                        .ok()
                        .path("digest")
                        .asText())
                .isEqualTo(DigestUtils.sha256Hex(policy.toByteArray()));
        assertThat(result(job, "report").text()).isEqualTo(Json.mapper().writeValueAsString(offline.report()));
        assertThat(job.path("detectable").asBoolean()).isTrue();
    }

    @Test
    void aModelThatIsNotDetectableStillGetsAPolicyAndSaysSo() {
        String policy = api.synthesise(SharedStack.uniqueName("twins"), Models.TWINS, Map.of());
        assertThat(api.get("/api/policies/" + policy).ok().path("detectable").asText())
                .isEqualTo("false");
    }

    @Test
    void requestsAndResultsThatComeTwiceChangeNothing() {
        String model = Models.upload(api, Models.COIN);
        JsonNode job = done(Models.job("synthesis", model, Map.of()));
        Broker broker = Broker.of(SharedStack.get());
        for (String topic : List.of(Topics.SYNTHESIS_REQUESTS, Topics.POLICIES)) {
            List<String> again = new ArrayList<>(List.of("not JSON", "{\"format\":99}"));
            broker.read(topic).stream()
                    .map(ConsumerRecord::value)
                    .filter(value -> value.contains(job.path("id").asText()))
                    .forEach(again::add);
            assertThat(again).hasSizeGreaterThan(2);
            broker.send(topic, again, value -> "again");
            String group = topic.equals(Topics.POLICIES) ? "discern-model-service" : "discern-solver-service";
            Await.that("they are read").until(() -> broker.isRead(topic, group));
        }
        JsonNode later = done(Models.job("synthesis", model, Map.of()));

        assertThat(api.get("/api/jobs/" + job.path("id").asText()).ok()).isEqualTo(job);
        assertThat(api.get("/api/policies?model=" + model).ok().findValuesAsText("id"))
                .containsExactly(later.path("id").asText(), job.path("id").asText());
    }

    @Test
    void aFaultInTheInputFailsTheJobWithItsReason() {
        String model = Models.upload(api, Models.COIN);
        assertThat(api.post("/api/jobs", Models.job("synthesis", model, Map.of("treshold", 1)))
                        .problem(400))
                .contains("treshold");
        JsonNode job = api.runJob(Models.job("synthesis", model, Map.of("avoid", List.of("moon"))));
        assertThat(job.path("reason").asText()).contains("no state or label \"moon\"");
        result(job, "report").problem(409);
    }

    @Test
    void aLongJobHoldsUpNoOtherAndCanBeCancelled() {
        String endless = "/api/jobs/"
                + api.post("/api/jobs", Models.endlessJob(Models.upload(api, Models.TWINS)))
                        .ok()
                        .path("id")
                        .asText();
        Await.that("the job reports progress").until(() -> api.get(endless).ok().has("progress"));
        done(Models.job("synthesis", Models.upload(api, Models.COIN), Map.of()));

        assertThat(api.post(endless + "/cancel", "").ok().path("status").asText())
                .isEqualTo("cancelled");
        ProcessHandle solver =
                ProcessHandle.of(SharedStack.get().child(Part.SOLVER).pid()).orElseThrow();
        Await.that("the job's JVM is gone")
                .until(() -> solver.children().findAny().isEmpty());
    }

    @Test
    void aJobThatExhaustsTimeOrMemoryFailsAloneAndOnce() {
        Map<String, Object> slow = Models.endlessJob(Models.upload(api, Models.TWINS));
        slow.put("timeLimitSeconds", 1);
        String chain = IntStream.range(0, 300_000)
                .mapToObj(state -> "*,state" + state + ",go,state" + (state + 1) + ",1\n")
                .collect(Collectors.joining("", Models.COIN, ""));
        Map<String, Object> large = Models.job("synthesis", Models.upload(api, chain), Map.of());
        large.put("memoryMegabytes", 16);

        JsonNode late = api.runJob(slow);
        JsonNode full = api.runJob(large);
        assertThat(late.path("reason").asText()).isEqualTo("it ran out of time: the limit is 1 s");
        assertThat(full.path("reason").asText()).isEqualTo("it ran out of memory: the limit is 16 MB");
        assertThat(List.of(late, full)).allMatch(job -> job.path("attempt").asInt() == 1);
    }

    @Test
    void reach() {
        String model = Models.upload(api, "state,action,next,probability\ns,wait,s,1\ns,go,goal,0.3\ns,go,pit,0.7\n");
        JsonNode job = done(Models.job("reach", model, Map.of("target", List.of("goal"), "avoid", List.of("pit"))));
        JsonNode report = result(job, "report").ok();
        assertThat(0.3)
                .isBetween(report.path("lower").asDouble(), report.path("upper").asDouble());
        assertThat(result(job, "artefact").text()).contains("\ns,go,");
    }

    @Test
    void simulationsAndBoundsAreThoseOfTheCommands(@TempDir Path folder) throws IOException {
        String file = Files.writeString(folder.resolve("coin.csv"), Models.COIN).toString();
        String model = Models.upload(api, Models.COIN);
        Map<String, List<String>> commands =
                Map.of("simulate", List.of("tracks", "200"), "bounds", List.of("horizon", "20"));
        commands.forEach((kind, option) -> {
            JsonNode job = done(Models.job(kind, model, Map.of(option.get(0), Integer.valueOf(option.get(1)))));
            assertThat(result(job, "report").text() + "\n")
                    .isEqualTo(Programs.discern(Map.of(), "", kind, file, "--" + option.get(0), option.get(1), "--json")
                            .ok());
        });
    }

    @Test
    void aLearnedModelBecomesAVersionThatCanBeEvaluated() {
        String name = SharedStack.uniqueName("museum");
        Map<String, String> log = Map.of(
                "file",
                api.post("/api/files?name=visits.csv.gz", Checkout.file("examples/logs/museum-train.csv.gz"))
                        .ok()
                        .path("id")
                        .asText());
        JsonNode learned = done(Map.of("kind", "learn", "inputs", Map.of("log", log), "saveAs", name));
        assertThat(api.get("/api/models/" + name + "/versions/" + learned.path("version") + "/content")
                        .text())
                .isEqualTo(result(learned, "artefact").text());

        JsonNode scored =
                done(Map.of("kind", "evaluate", "inputs", Map.of("model", Map.of("model", name), "log", log)));
        assertThat(result(scored, "report").ok().path("classes").size()).isGreaterThan(1);
        assertThat(result(scored, "artefact").header("Content-Disposition")).startsWith("attachment");
        api.delete("/api/files/" + log.get("file")).ok();
        assertThat(api.get("/api/jobs/" + scored.path("id").asText() + "/inputs/log")
                        .problem(410))
                .contains("deleted");
    }

    private JsonNode done(Map<String, ?> submission) {
        JsonNode job = api.runJob(submission);
        assertThat(job.path("status").asText()).as(job.toString()).isEqualTo("done");
        return job;
    }

    private Api.Reply result(JsonNode job, String part) {
        return api.get("/api/jobs/" + job.path("id").asText() + "/" + part);
    }
}
