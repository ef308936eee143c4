package dev.discern.systemtests.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.Json;
import dev.discern.formats.topics.Topics;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.Checkout;
import dev.discern.systemtests.SharedStack;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IngestIT {
    private final Api api = SharedStack.api();
    private final Broker broker = Broker.of(SharedStack.get());

    @Test
    void takesAnObjectAnArrayAndLines() throws IOException {
        Coin coin = Coins.deploy();
        String pretty =
                Json.mapper().readTree(coin.observation("é/1 ?", 0, "heads")).toPrettyString();
        Api.Reply asCurlSends = api.send(api.request("/api/observations")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(pretty)));
        assertThat(asCurlSends.status()).isEqualTo(202);
        api.post("/api/observations", coin.verdict("b", "heads").toString()).ok();
        JsonNode receipt = coin.post(List.of("\uFEFF" + coin.observation("é/1 ?", 1, "tails") + "\r", "", "{broken"))
                .ok();
        assertThat(receipt.get("accepted").asInt()).isOne();
        assertThat(receipt.at("/errors/0/line").asInt()).isEqualTo(3);

        coin.awaitCount("observations", 5);
        JsonNode track = api.get(coin.path("/tracks/%C3%A9%2F1%20%3F")).ok();
        assertThat(track.at("/belief/biased").asDouble()).isEqualTo(0.9);
        assertThat(api.get(coin.path("/tracks")).ok().get("items")).hasSize(2).contains(track);
        assertThat(api.get(coin.path("/tracks/c")).problem(404)).contains("no track");
        Await.that("the broken line is listed")
                .until(
                        () -> api.get("/api/rejected").ok().findValuesAsText("record"),
                        records -> records.contains("{broken"));
    }

    @Test
    void aBodyThatIsRefusedLeavesNothingBehind() {
        Coin coin = Coins.deploy();
        String good = coin.observation("a", 0, "heads");
        assertThat(api.post("/api/observations", "[" + good + ",\n{broken").problem(400))
                .contains("line 2");
        assertThat(api.post("/api/observations", "").problem(400)).contains("no observation");
        assertThat(api.post("/api/observations", "{\"track\":\"a\",\"state\":\"s\"}")
                        .problem(400))
                .contains("monitor");
        assertThat(coin.post(List.of(good, "x".repeat(70_000))).problem(400)).contains("64 KiB");
        assertThat(coin.post(Collections.nCopies(250_001, good)).problem(413)).contains("250000");
        byte[] endless = (good + " ".repeat((16 << 20) + 100_000)).getBytes(UTF_8);
        api.send(api.request("/api/observations")
                        .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(endless))))
                .problem(413);
        assertThat(broker.read(Topics.OBSERVATIONS)).noneMatch(record -> good.equals(record.value()));
    }

    @Test
    void anObservationJustBeforeItsMonitorIsNotLost() {
        String policy = Coins.policy();
        Coin coin = new Coin(api, SharedStack.uniqueName("early"));
        coin.post(coin.verdict("a", "tails")).ok();
        api.activate(coin.name(), Map.of("policy", policy));
        assertThat(coin.awaitDetections(1).get(0).get("verdict").asText()).isEqualTo("biased");
    }

    @Test
    void aRecordAsLargeAsKafkaTakesIsRejectedWhole() {
        Coin coin = Coins.deploy();
        String record = "\"".repeat(1_000_000);
        broker.send(Topics.OBSERVATIONS, List.of(record), value -> coin.name() + "/a");
        JsonNode listed = Await.that("it is listed")
                .until(
                        () -> api.get("/api/rejected?monitor=" + coin.name())
                                .ok()
                                .at("/items/0"),
                        JsonNode::isObject);
        assertThat(listed.get("cut").asBoolean()).isTrue();
        assertThat(listed.get("reason").asText()).contains("64 KiB");
        assertThat(broker.read(Topics.REJECTED).stream()
                        .filter(rejection -> rejection.value().endsWith("\"" + "\\\"".repeat(1_000_000) + "\"}"))
                        .count())
                .isOne();
    }

    @Test
    void aGapIsWaitedOutAndAnIdleTrackCloses() {
        Coin coin = Coins.deploy(Map.of("idleSeconds", 3));
        coin.post(List.of(coin.observation("a", 0, "heads"), coin.observation("a", 2, "tails")))
                .ok();
        JsonNode closed = coin.awaitDetections(1).get(0);
        assertThat(closed.get("reason").asText()).isEqualTo("idle");
        assertThat(closed.get("seq").asInt()).isEqualTo(2);
        assertThat(coin.awaitCount("liveTracks", 0).get("gaps").asInt()).isOne();
    }

    @Test
    void librdkafkaMayUseAnyKeyOrNone() throws IOException, InterruptedException {
        String kcat = Checkout.tool("kcat");
        Coin coin = Coins.deploy();
        List<String> keyed = new ArrayList<>();
        List<String> keyless = new ArrayList<>();
        for (int track = 0; track < 40; track++) {
            for (int seq = 0; seq < 20; seq++) {
                String withoutSeq = coin.observation("k" + track, 0, seq < 3 ? "tails" : "heads");
                keyed.add(coin.name() + "/k" + track + "|" + withoutSeq.replace("\"seq\":0,", ""));
                keyed.add(
                        "key" + (track + seq) + "|" + coin.observation("w" + track, seq, seq < 3 ? "tails" : "heads"));
                keyless.add(coin.observation("n" + track, seq, seq < 3 ? "tails" : "heads"));
            }
        }
        run(keyed, kcat, "-K|");
        run(keyless, kcat, "-Xsticky.partitioning.linger.ms=0");

        JsonNode status = coin.awaitCount("observations", 2_400);
        assertThat(status.get("gaps").asInt() + status.get("late").asInt()).isZero();
        coin.awaitDetections(240);
        JsonNode identified =
                api.get(coin.path("/detections?kind=identified&limit=1000")).ok();
        assertThat(identified.get("items")).hasSize(120).allSatisfy(detection -> {
            assertThat(detection.get("seq").asInt()).isEqualTo(2);
            assertThat(detection.get("verdict").asText()).isEqualTo("biased");
        });
        JsonNode steps = Await.that("a track's steps are committed")
                .until(
                        () -> api.get(coin.path("/tracks/n7/steps")).ok(),
                        found -> found.get("items").size() == 20);
        assertThat(steps.get("items"))
                .map(step -> step.get("seq").asInt())
                .isEqualTo(IntStream.range(0, 20).boxed().toList());
        assertThat(steps.get("complete").asBoolean()).isTrue();
    }

    private void run(List<String> lines, String kcat, String option) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(kcat, "-P", "-b", broker.address(), "-t", Topics.OBSERVATIONS, option)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream in = process.getOutputStream()) {
            in.write((String.join("\n", lines) + "\n").getBytes(UTF_8));
        }
        assertThat(process.waitFor()).isZero();
    }
}
