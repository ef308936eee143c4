package dev.discern.systemtests.monitor;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import java.net.http.HttpRequest;
import java.util.List;

/** A monitor of a coin that is fair or biased. Each "tails" is 9 to 1 for biased, so two give a verdict. */
record Coin(Api api, String name) {
    static final String MODEL = """
            model,state,action,next,probability
            fair,heads,toss,heads,0.9
            fair,heads,toss,tails,0.1
            fair,tails,toss,heads,0.9
            fair,tails,toss,tails,0.1
            biased,heads,toss,heads,0.1
            biased,heads,toss,tails,0.9
            biased,tails,toss,heads,0.1
            biased,tails,toss,tails,0.9
            """;

    Coin at(Api other) {
        return new Coin(other, name);
    }

    String path(String rest) {
        return "/api/monitors/" + name + rest;
    }

    String observation(String track, int seq, String state) {
        return "{\"monitor\":\"%s\",\"track\":\"%s\",\"seq\":%d,\"state\":\"%s\"}".formatted(name, track, seq, state);
    }

    /** Three observations, the last of which identifies the track. */
    List<String> verdict(String track, String state) {
        return List.of(observation(track, 0, state), observation(track, 1, state), observation(track, 2, state));
    }

    Api.Reply post(List<String> lines) {
        return api.send(api.request("/api/observations")
                .header("Content-Type", "application/x-ndjson")
                .POST(HttpRequest.BodyPublishers.ofString(String.join("\n", lines))));
    }

    /** The status, once the monitor is ready and one of its counts has this value. */
    JsonNode awaitCount(String count, long value) {
        return Await.that(name + " has " + value + " " + count)
                .until(
                        () -> api.get(path("/status")).json(),
                        status -> status.path("ready").asBoolean()
                                && status.path(count).asLong() == value);
    }

    /** One of the instance's metrics. */
    double gauge(String metric) {
        return api.get("/q/metrics")
                .text()
                .lines()
                .filter(line -> line.startsWith(metric + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(metric.length())))
                .findAny()
                .orElseThrow();
    }

    List<JsonNode> awaitDetections(int count) {
        return Await.that(name + " has " + count + " detections")
                .until(() -> api.detections(name), detections -> detections.size() >= count);
    }
}
