package dev.discern.systemtests.monitor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.formats.topics.Records;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.SharedStack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Goes past each stated limit, by far more than the services' heaps of 256 MB could hold. None of them may die. */
@Timeout(240)
class LimitsIT {
    private static final String HEADER = "model,state,action,next,probability\n";
    private static final int MEBIBYTE = 1 << 20;

    private static LocalStack stack;
    private static Api api;
    private static String policy;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        stack = LocalStack.start(SharedStack.options("limits")
                .jvmFlags(Part.MODEL, "-XX:TieredStopAtLevel=1", "-Xmx256m")
                .jvmFlags(Part.MONITOR, "-XX:TieredStopAtLevel=1", "-Xmx256m"));
        api = Api.of(stack);
        policy = api.synthesise("coin", Coin.MODEL, Map.of());
    }

    @AfterEach
    void allStillServe() {
        assertThat(stack.children()).allMatch(Child::isAlive);
        api.get("/api/models/coin").ok();
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void uploadsAreRefusedBySizeAsSentAndUnpacked() throws IOException {
        List<byte[]> plain = Collections.nCopies(1025, new byte[MEBIBYTE]);
        assertThat(api.send(api.request("/api/files").POST(BodyPublishers.ofByteArrays(plain)))
                        .problem(413))
                .contains("1 GB");
        assertThat(upload(HEADER, " ".repeat(1023) + "\n", 1025).problem(413)).contains("1 GB");
    }

    @Test
    void nestingNamesAndCandidatesAreRefusedAsTheyAreRead() throws IOException {
        assertThat(upload("{\"labels\":", "[", 500).problem(400)).containsAnyOf("nesting", "labels");
        assertThat(upload(HEADER + "a,", "s", 500).problem(400)).contains("limit");
        assertThat(upload("{\"transitions\":[{\"state\":\"", "s", 500).problem(400))
                .containsAnyOf("limit", "maximum");
        assertThat(upload(HEADER + "a," + "s".repeat(257) + ",go,t,1\n", "\n", 0)
                        .problem(400))
                .contains("256");
        String many = HEADER + String.join("", lines(1_000_000, candidate -> "m" + candidate + ",s,go,s,1\n"));
        assertThat(upload(many, "\n", 0).problem(400)).contains("256");
        Coin coin = deploy("nested");
        String nested = coin.observation("a", 0, "heads").replace("}", ",\"more\":" + "[".repeat(60_000));
        assertThat(coin.post(List.of(nested)).problem(400)).contains("nesting");
        assertThat(coin.post(List.of(coin.observation("a".repeat(257), 0, "heads")))
                        .problem(400))
                .contains("256");
    }

    @Test
    void aModelThatDoesNotFitTheHeapIsRefused() throws IOException {
        String name = "s".repeat(200);
        List<byte[]> members = new ArrayList<>(List.of(gzip(HEADER)));
        for (int part = 0; part < 15; part++) {
            String prefix = "a," + name + part + "-";
            members.add(gzip(String.join("", lines(100_000, state -> prefix + state + ",go,t,1\n"))));
        }
        assertThat(upload(members).problem(413)).contains("memory");
    }

    @Test
    void aPolicyThatDoesNotFitTheHeapRejectsItsObservations() throws IOException {
        byte[] large = new byte[100 * MEBIBYTE];
        String digest = DigestUtils.sha256Hex(large);
        Path cache = stack.data().resolve(Part.MONITOR.label()).resolve("policies");
        Files.write(Files.createDirectories(cache).resolve(digest), large);
        Coin coin = new Coin(api, "heavy");
        define(coin, Records.write(definition(coin, "large", digest)));
        coin.post(List.of(coin.observation("a", 0, "heads"))).ok();

        Await.that("it is rejected")
                .until(() -> api.get("/api/rejected?monitor=heavy").text().contains("monitor service's memory"));
        define(coin, null);
    }

    @Test
    void aDefinitionFromANewerVersionIsNotTakenForADeletion() {
        Coin coin = deploy("newer");
        coin.post(List.of(coin.observation("a", 0, "tails"))).ok();
        coin.awaitCount("observations", 1);
        String current = Broker.of(stack).read(Topics.MONITORS).stream()
                .filter(record -> record.key().equals(coin.name()))
                .findAny()
                .orElseThrow()
                .value();

        // Compaction can leave the newer record as the only one that an instance hears.
        Broker.of(stack).send(Topics.MONITORS, Arrays.asList(null, "{\"format\":99}"), value -> coin.name());
        Await.that("the track stays").during(Duration.ofSeconds(3)).until(() -> coin.gauge("discern_live_tracks") > 0);
        define(coin, current);

        coin.post(coin.verdict("a", "tails").subList(1, 3)).ok();
        assertThat(coin.awaitDetections(1).get(0).get("seq").asInt()).isEqualTo(2);
    }

    @Test
    void tracksBeyondTheMemoryAreRejectedAndTheOpenOnesGoOn() {
        Coin coin = deploy("crowded");
        int tracks = 400_000;
        String name = "t".repeat(240);
        Broker.of(stack)
                .send(
                        Topics.OBSERVATIONS,
                        lines(tracks, track -> coin.observation(name + track, 0, "tails")),
                        value -> null);
        JsonNode status = Await.that("all are counted")
                .until(
                        () -> api.get(coin.path("/status")).json(),
                        now -> now.path("observations").asInt()
                                        + now.path("rejections").asInt()
                                == tracks);
        assertThat(status.get("liveTracks").asInt()).isBetween(100_000, tracks - 1);
        assertThat(api.get("/api/rejected?monitor=crowded&limit=1")
                        .ok()
                        .at("/items/0/reason")
                        .asText())
                .contains("no memory left for new tracks");
        coin.post(coin.verdict(name + 0, "tails")).ok();
        assertThat(coin.awaitDetections(1).get(0).get("verdict").asText()).isEqualTo("biased");
        api.delete(coin.path("")).ok();
        Await.that("their memory is free again").until(() -> coin.gauge("discern_state_bytes") < MEBIBYTE);
    }

    @Test
    void whileTooMuchWaitsForAPolicyNothingMoreIsReadAndNothingIsLost() throws IOException, InterruptedException {
        String uncached = api.synthesise("coin", Coin.MODEL, Map.of("threshold", 0.97));
        String digest = api.get("/api/policies/" + uncached).ok().get("digest").asText();
        Coin coin = new Coin(api, "stalled");
        int sent = 200_000;
        Broker broker = Broker.of(stack);
        stack.child(Part.MODEL).freeze();
        try {
            define(coin, Records.write(definition(coin, uncached, digest)));
            broker.send(
                    Topics.OBSERVATIONS, lines(sent, seq -> coin.observation("a", seq, "heads")), value -> "stalled/a");
            Await.that("a part waits in memory, and the rest in Kafka")
                    .during(Duration.ofSeconds(3))
                    .until(
                            () -> api.get(coin.path("/status"))
                                    .json()
                                    .path("waiting")
                                    .asInt(),
                            waiting -> waiting > 10_000 && waiting < sent / 2);
        } finally {
            stack.child(Part.MODEL).thaw();
        }
        assertThat(coin.awaitCount("observations", sent).get("gaps").asInt()).isZero();
    }

    @Test
    void aFullBufferPushesBackAndTakesNothingOfWhatItRefuses() throws IOException {
        Coin coin = deploy("flooded");
        int each = 200_000;
        PipedOutputStream slow = new PipedOutputStream();
        PipedInputStream body = new PipedInputStream(slow, 1 << 16);
        CompletableFuture<Api.Reply> first =
                CompletableFuture.supplyAsync(() -> api.send(api.request("/api/observations")
                        .header("Content-Type", "application/x-ndjson")
                        .POST(BodyPublishers.ofInputStream(() -> body))));
        Api.Reply second;
        try (slow) {
            slow.write(String.join("\n", lines(each, seq -> coin.observation("a", seq, "heads")))
                    .getBytes(UTF_8));
            second = coin.post(lines(each, seq -> coin.observation("b", seq, "heads")));
        }
        List<Api.Reply> refused = List.of(first.join(), second).stream()
                .filter(reply -> reply.status() != 202)
                .toList();
        assertThat(refused).isNotEmpty().allSatisfy(reply -> {
            assertThat(reply.problem(429)).contains("none of these was taken");
            assertThat(reply.header("Retry-After")).isNotEmpty();
        });
        coin.post(coin.verdict("c", "tails")).ok();
        coin.awaitCount("observations", (2L - refused.size()) * each + 3);
    }

    private static Coin deploy(String name) {
        api.activate(name, Map.of("policy", policy));
        return new Coin(api, name);
    }

    private static MonitorDefinition definition(Coin coin, String policy, String digest) {
        return new MonitorDefinition(
                MonitorDefinition.FORMAT, coin.name(), coin.name(), 1, policy, digest, 0, 1_800, 0, 0);
    }

    private static void define(Coin coin, String json) {
        Broker.of(stack).send(Topics.MONITORS, Collections.singletonList(json), value -> coin.name());
    }

    private static List<String> lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).toList();
    }

    /** Uploads a start, and then so many mebibytes of a filling. Gzip members may follow each other. */
    private static Api.Reply upload(String start, String filling, int mebibytes) throws IOException {
        List<byte[]> members = new ArrayList<>(List.of(gzip(start)));
        members.addAll(Collections.nCopies(mebibytes, gzip(filling.repeat(MEBIBYTE / filling.length()))));
        return upload(members);
    }

    private static Api.Reply upload(List<byte[]> members) {
        return api.send(api.request("/api/models/huge/versions").POST(BodyPublishers.ofByteArrays(members)));
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(text.getBytes(UTF_8));
        }
        return packed.toByteArray();
    }
}
