package dev.discern.systemtests.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.cli.Discern;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.DataFolder;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** One life of the distribution archive, from its first demo to a start from a copy of its data. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Unpacked discern;
    private static Path data;
    private static final Map<String, List<JsonNode>> HISTORY = new HashMap<>();

    @BeforeAll
    static void startDemo() throws Exception {
        discern = new Unpacked(folder);
        data = folder.resolve("my data");
        discern.start("demo", data, "identified");
    }

    @AfterAll
    static void stop() {
        discern.close();
    }

    @Test
    @Order(1)
    void theDemoPrintsALinkThatSignsInAndKeepsItsFolder() throws IOException {
        Api api = discern.api(data);
        assertThat(discern.output()).contains("Open " + api.base() + "/#token=" + api.token() + "\n");
        api.delete("/api/monitors/intruder/simulation").ok();
        HISTORY.put("intruder", api.detections("intruder"));

        Programs.Run second = Programs.discern(Map.of(), "", "up", "--port", "0", "--data", data.toString());
        assertThat(second.err()).contains("in use by another Discern");
        assertThat(second.status()).isEqualTo(Discern.FAILURE);
    }

    @Test
    @Order(2)
    void recordedGamesThroughKafkaGetTheVerdictsThatTheyGetOffline() throws IOException {
        String model = Checkout.shared("data/rps-opponents/model.csv").toString();
        Path games = Checkout.shared("data/rps-opponents/test.csv.gz");
        Programs.discern(Map.of(), "", "deploy", model, "--name", "rps", "--data", data.toString())
                .ok();
        Map<String, String> labels = new HashMap<>();
        List<String> observations = new ArrayList<>();
        for (String row : Source.of(games).read(in -> IOUtils.readLines(in, UTF_8)).stream()
                .skip(1)
                .toList()) {
            String[] cells = row.split(",", -1);
            labels.put(cells[0], cells[1]);
            ObjectNode observation =
                    Json.mapper().createObjectNode().put("monitor", "rps").put("track", cells[0]);
            observation.put("seq", Long.parseLong(cells[2])).put("state", cells[4]);
            observations.add(observation
                    .put("action", cells[3].isEmpty() ? null : cells[3])
                    .toString());
        }
        discern.broker()
                .send(
                        Topics.OBSERVATIONS,
                        observations,
                        value -> "rps/" + parse(value).path("track").asText());

        List<JsonNode> offline = Programs.discern(Map.of(), "", "monitor", model, games.toString(), "--detections")
                .ok()
                .lines()
                .map(ArchiveIT::parse)
                .toList();
        Api api = discern.api(data);
        List<JsonNode> live = Await.that("all detections")
                .until(() -> api.detections("rps"), found -> found.size() >= offline.size());
        assertThat(essence(live)).containsExactlyInAnyOrderElementsOf(essence(offline));

        labels.values().removeIf(label -> !live.get(0).path("belief").has(label));
        assertThat(labels)
                .hasSize(71)
                .allSatisfy((game, label) -> assertThat(live)
                        .filteredOn(found -> found.path("track").asText().equals(game)
                                && found.path("kind").asText().equals("identified"))
                        .extracting(found -> found.path("verdict").asText())
                        .containsExactly(label));
        HISTORY.put("rps", live);
    }

    @Test
    @Order(3)
    void aChildThatDiesIsRestarted() throws IOException {
        discern.descendants().stream()
                .filter(child -> child.info().commandLine().orElse("").contains("lib/model-service/"))
                .forEach(ProcessHandle::destroyForcibly);
        Await.that("it is noticed")
                .until(() -> discern.output().contains("model-service stopped, and is starting again"));
        Api api = discern.api(data);
        Await.that("it is back").until(() -> api.get("/api/models/intruder").status() == 200);
    }

    @Test
    @Order(4)
    void allIsStillThereAfterTheWholeGroupIsKilledAndTheFolderIsCopied() throws Exception {
        String track = "/api/monitors/rps/tracks/"
                + HISTORY.get("rps").get(0).path("track").asText();
        JsonNode running = discern.api(data).get(track).ok();
        Path copy = folder.resolve("restored");
        Callable<Boolean> copying = () -> Programs.tool(Map.of(), "cp", "-aT", data.toString(), copy.toString())
                        .status()
                == 0;
        Await.that("a copy while it runs").until(copying);
        assertThat(DataFolder.runningAt(data)).isPresent();
        assertThat(DataFolder.runningAt(copy)).isEmpty();
        discern.signalGroup("KILL");
        FileUtils.deleteDirectory(copy.toFile());
        Await.that("a copy while nothing writes").until(copying);
        discern.start("up", copy, "Discern is ready");
        Api api = discern.api(copy);
        api.get("/api/models/intruder").ok();
        assertThat(api.get(track).ok()).isEqualTo(running);
        assertThat(HISTORY)
                .isNotEmpty()
                .allSatisfy((monitor, before) -> assertThat(api.detections(monitor))
                        .startsWith(before.toArray(JsonNode[]::new))
                        .doesNotHaveDuplicates());
    }

    @Test
    @Order(5)
    void whatAKilledUpLeftRunningIsEndedByTheNext() throws Exception {
        List<ProcessHandle> orphans = discern.descendants();
        discern.killLeader();
        try {
            discern.start("up", folder.resolve("restored"), "Discern is ready");
            assertThat(orphans).noneMatch(child -> child.info().command().isPresent());
        } finally {
            orphans.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Test
    @Order(6)
    void aFolderFromANewerVersionIsRefused() throws IOException {
        Path newer = Files.createDirectory(folder.resolve("newer"));
        Files.writeString(newer.resolve("discern-data"), "2\n");
        assertThat(Programs.discern(Map.of(), "", "up", "--data", newer.toString())
                        .err())
                .contains("newer version");
    }

    @Test
    @Order(7)
    void ctrlCLeavesNoProcess() throws Exception {
        List<ProcessHandle> children = discern.descendants();
        assertThat(children).hasSizeGreaterThanOrEqualTo(5);
        discern.signalGroup("INT");
        assertThat(children).noneMatch(child -> child.info().command().isPresent());
    }

    private static List<JsonNode> essence(List<JsonNode> detections) {
        return detections.stream()
                .<JsonNode>map(found ->
                        found.<ObjectNode>deepCopy().retain("track", "run", "seq", "kind", "verdict", "belief"))
                .toList();
    }

    private static JsonNode parse(String json) {
        try {
            return Json.mapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
