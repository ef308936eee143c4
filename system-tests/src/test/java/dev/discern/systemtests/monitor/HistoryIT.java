package dev.discern.systemtests.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.SharedStack;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryIT {
    private final Api api = SharedStack.api();
    private final Coin coin = Coins.deploy();

    @Test
    void pagesGoBothWaysWithFiltersAndFromATime() {
        String start = page("").get("next").asText();
        List<String> tracks = List.of("Cam-1", "cam-2", "door-3");
        for (int index = 0; index < tracks.size(); index++) {
            coin.post(coin.verdict(tracks.get(index), index == 1 ? "heads" : "tails"))
                    .ok();
            coin.awaitDetections(index + 1);
        }
        JsonNode first = page("limit=2&cursor=" + start);
        assertThat(first.findValuesAsText("track")).containsExactly("Cam-1", "cam-2");
        assertThat(first.get("more").asBoolean()).isTrue();
        assertThat(tracks("cursor=" + first.get("next").asText())).containsExactly("door-3");
        JsonNode newest = page("order=newest&limit=2");
        assertThat(newest.findValuesAsText("track")).containsExactly("door-3", "cam-2");
        assertThat(tracks("order=newest&cursor=" + newest.get("next").asText())).containsExactly("Cam-1");
        assertThat(tracks("track=CAM&verdict=biased")).containsExactly("Cam-1");
        assertThat(tracks("kind=closed,revised")).isEmpty();
        Instant second = Instant.parse(first.at("/items/1/recorded").asText());
        assertThat(tracks("at=" + second)).containsExactly("cam-2", "door-3");
        assertThat(tracks("order=newest&at=" + second)).containsExactly("Cam-1");
        for (String bad : List.of("cursor=x", "limit=0", "limit=x", "kind=odd", "order=up", "at=noon")) {
            api.get(coin.path("/detections?" + bad)).problem(400);
        }
        api.get("/api/monitors/nobody/detections").problem(404);
    }

    @Test
    void aDroppedFeedResumesWithoutLossAndEndsWithItsMonitor() throws IOException {
        String lastId;
        try (Feed feed = new Feed(api, coin.path("/detections/stream"))) {
            coin.post(coin.verdict("a", "tails")).ok();
            assertThat(feed.next().get("track").asText()).isEqualTo("a");
            lastId = feed.lastId();
        }
        coin.post(coin.verdict("b", "tails")).ok();
        coin.awaitDetections(2);
        try (Feed feed = new Feed(
                api, api.request(coin.path("/detections/stream?cursor=0")).header("Last-Event-ID", lastId))) {
            assertThat(feed.next().get("track").asText()).isEqualTo("b");
            api.delete(coin.path("")).ok();
            assertThat(feed.next()).isNull();
        }
        api.activate(coin.name(), Map.of("policy", Coins.policy()));
        assertThat(tracks("")).isEmpty();
    }

    @Test
    void stalledClientsHoldNothingUpAndMissNoDetection() throws IOException {
        int count = 10_000;
        try (Feed detections = new Feed(api, coin.path("/detections/stream"));
                Feed steps = new Feed(api, coin.path("/steps/stream?rate=10000"));
                Feed one = new Feed(api, coin.path("/steps/stream?track=t7"))) {
            coin.post(coin.verdict("t7", "tails")).ok();
            for (int seq = 0; seq < 3; seq++) {
                assertThat(one.next().get("seq").asInt()).isEqualTo(seq);
            }
            coin.post(IntStream.range(0, count)
                            .boxed()
                            .flatMap(track -> coin.verdict("t" + track, "tails").stream())
                            .toList())
                    .ok();
            assertThat(coin.awaitCount("detections", count).get("duplicates").asInt())
                    .isLessThanOrEqualTo(3);
            for (JsonNode expected : coin.awaitDetections(count)) {
                assertThat(detections.next()).isEqualTo(expected);
            }
            assertThat(steps.next().get("track").asText()).isEqualTo("t7");
        }
    }

    @Test
    void simulatedTargetsAreIdentifiedAndEndWhenStopped() {
        assertThat(api.put(coin.path("/simulation"), Map.of("targets", 0)).problem(400))
                .contains("targets");
        api.put(coin.path("/simulation"), Map.of("targets", 10, "intervalMillis", 0, "seed", 1))
                .ok();
        assertThat(api.get(coin.path("/simulation")).ok().get("targets").asInt())
                .isEqualTo(10);
        JsonNode identified = Await.that("targets are replaced")
                .until(() -> page("kind=identified&limit=30").get("items"), items -> items.size() == 30);
        api.delete(coin.path("/simulation")).ok();
        assertThat(identified)
                .filteredOn(found -> found.get("track")
                        .asText()
                        .endsWith("-" + found.get("verdict").asText()))
                .hasSizeGreaterThan(25);
        assertThat(api.get(coin.path("/simulation")).ok().get("running").asBoolean())
                .isFalse();
        assertThat(coin.awaitCount("liveTracks", 0).get("rejections").asInt()).isZero();
    }

    private JsonNode page(String query) {
        return api.get(coin.path("/detections?" + query)).ok();
    }

    private List<String> tracks(String query) {
        return page(query).findValuesAsText("track");
    }
}
