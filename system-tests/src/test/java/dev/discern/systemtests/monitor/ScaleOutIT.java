package dev.discern.systemtests.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.formats.topics.Topics;
import dev.discern.stack.Child;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.Broker;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Several instances, and outages of what they depend on. Each test leaves the stack as it found it. */
class ScaleOutIT {
    private static final int TRACKS = 24;

    private static LocalStack stack;
    private static Api api;
    private static String policy;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        stack = LocalStack.start(
                SharedStack.options("scale-out").environment(Part.MONITOR, "DISCERN_MONITOR_THREADS", "2"));
        api = Api.of(stack);
        policy = api.synthesise("coin", Coin.MODEL, Map.of());
    }

    @AfterAll
    static void stop() {
        stack.close();
    }

    @Test
    void anyInstanceAnswersAndOneTakesOverFromAnotherThatDies() throws IOException, InterruptedException {
        Coin first = deploy("shared");
        send(first, 0);
        first.post(first.verdict("early", "tails")).ok();
        first.awaitDetections(1);
        Child added = stack.add(Part.MONITOR);
        added.awaitReady();
        Coin second = first.at(api.at(added));
        Await.that("the partitions are shared")
                .until(() -> localPartitions(first) == 2 && localPartitions(second) == 2);
        send(second, 1);
        for (Coin coin : List.of(first, second)) {
            coin.awaitCount("observations", 2 * TRACKS + 3);
            for (int track = 0; track < TRACKS; track++) {
                assertThat(coin.api()
                                .get(coin.path("/tracks/t" + track))
                                .ok()
                                .at("/belief/biased")
                                .asDouble())
                        .isEqualTo(0.9);
            }
            assertThat(coin.api().get(coin.path("/tracks")).ok().get("items")).hasSize(TRACKS + 1);
            coin.api().get(coin.path("/tracks/nobody")).problem(404);
        }
        Await.that("each keeps the other's tracks warm")
                .until(() -> first.gauge("discern_state_bytes") == second.gauge("discern_state_bytes"));
        assertThat(List.of(first, second)).allMatch(coin -> coin.gauge("discern_live_tracks") > 0);
        String cursor =
                second.api().get(second.path("/detections")).ok().get("next").asText();

        added.kill();
        send(first, 2);
        first.awaitDetections(TRACKS + 1);
        assertThat(api.get(first.path("/detections?cursor=" + cursor)).ok().get("items"))
                .hasSize(TRACKS);
        first.awaitCount("observations", 3 * TRACKS + 3);
    }

    @Test
    void deployingAndRollingBackDisturbNoTrackEvenThroughARestartWithoutTheDatabase()
            throws IOException, InterruptedException {
        Coin coin = deploy("changing");
        String strict = api.synthesise("coin", Coin.MODEL, Map.of("threshold", 0.999));
        coin.post(List.of(coin.observation("before", 0, "tails"))).ok();
        coin.awaitCount("observations", 1);
        api.activate(coin.name(), Map.of("policy", strict));
        coin.post(List.of(coin.observation("during", 0, "tails"))).ok();
        coin.awaitCount("observations", 2);
        api.activate(coin.name(), Map.of("policy", policy));
        Await.that("both are committed")
                .until(() -> api.get(coin.path("/tracks/during/steps"))
                                .ok()
                                .get("items")
                                .size()
                        == 1);

        List<Child> down = List.of(stack.child(Part.POSTGRES), stack.child(Part.MODEL), stack.child(Part.MONITOR));
        for (Child child : down) {
            child.kill();
        }
        restart(down.get(2));
        assertThat(api.get("/api/models").problem(503)).contains("model service");
        for (String track : List.of("before", "during", "after")) {
            coin.post(IntStream.range(0, 5)
                            .mapToObj(seq -> coin.observation(track, seq, "tails"))
                            .toList())
                    .ok();
        }
        assertThat(coin.awaitDetections(3))
                .map(found -> found.get("track").asText() + " " + found.get("seq") + " "
                        + found.get("policy").asText())
                .containsExactlyInAnyOrder("before 2 " + policy, "during 4 " + strict, "after 2 " + policy);
        restart(down.get(0));
        restart(down.get(1));
    }

    @Test
    void observationsWaitDurablyForAPolicyThatCannotBeFetched() throws IOException, InterruptedException {
        String uncached = api.synthesise("coin", Coin.MODEL, Map.of("threshold", 0.97));
        Child monitor = stack.child(Part.MONITOR);
        Child model = stack.child(Part.MODEL);
        Coin coin = new Coin(api, "waiting");
        monitor.stop();
        api.at(model).put(coin.path(""), Map.of("policy", uncached)).ok();
        Broker broker = Broker.of(stack);
        Await.that("the definition is out")
                .until(() -> broker.read(Topics.MONITORS).stream()
                        .anyMatch(record -> record.key().equals("waiting")));
        model.kill();
        broker.send(Topics.OBSERVATIONS, coin.verdict("a", "tails"), value -> "waiting/a");
        restart(monitor);
        JsonNode status = Await.that("they wait, and their offsets are committed")
                .until(
                        () -> api.get(coin.path("/status")).json(),
                        now -> now.path("waiting").asInt() == 3
                                && now.path("lag").asInt(1) == 0);
        assertThat(status.get("reason").asText()).isEqualTo("the policy is loading");

        monitor.kill();
        model.start();
        restart(monitor);
        assertThat(coin.awaitDetections(1).get(0).get("seq").asInt()).isEqualTo(2);
    }

    @Test
    void nothingIsAcknowledgedWhileKafkaIsDown() throws IOException, InterruptedException {
        Coin coin = deploy("outage");
        coin.post(coin.verdict("a", "tails")).ok();
        stack.child(Part.KAFKA).kill();
        Api.Reply refused = coin.post(coin.verdict("b", "tails"));
        refused.problem(503);
        assertThat(refused.header("Retry-After")).isNotEmpty();
        Await.that("it is not ready").until(() -> api.get("/q/health/ready").status() == 503);
        restart(stack.child(Part.KAFKA));
        Await.that("it takes them again")
                .until(() -> coin.post(coin.verdict("b", "tails")).status() == 202);
        assertThat(coin.awaitDetections(2))
                .map(found -> found.get("track").asText())
                .containsExactlyInAnyOrder("a", "b");
    }

    private static Coin deploy(String name) {
        api.activate(name, Map.of("policy", policy));
        return new Coin(api, name);
    }

    private static void send(Coin coin, int seq) {
        coin.post(IntStream.range(0, TRACKS)
                        .mapToObj(track -> coin.observation("t" + track, seq, "tails"))
                        .toList())
                .ok();
    }

    private static int localPartitions(Coin coin) {
        return coin.api()
                .get(coin.path("/status?local=true"))
                .json()
                .path("partitions")
                .asInt();
    }

    private static void restart(Child child) throws IOException, InterruptedException {
        child.start();
        child.awaitReady();
    }
}
