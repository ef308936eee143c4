package dev.discern.systemtests.api;

import dev.discern.systemtests.Api;
import dev.discern.systemtests.Await;
import dev.discern.systemtests.SharedStack;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Small models for the tests of the routes. */
public final class Models {
    public static final String COIN = """
            model,state,action,next,probability
            *,gate,wait,gate,1
            *,gate,enter,park,1
            normal,park,surveil,park,0.7
            normal,park,surveil,gate,0.3
            intruder,park,surveil,park,0.3
            intruder,park,surveil,gate,0.7
            """;

    public static final String TWINS = """
            model,state,action,next,probability
            a,s,go,s,1
            b,s,go,s,1
            """;

    private Models() {}

    /** Uploads a model under a new name, which it gives. */
    public static String upload(Api api, Object model) {
        String name = SharedStack.uniqueName("model");
        api.post("/api/models/" + name + "/versions", model).ok();
        return name;
    }

    /** A simulation of {@link #TWINS}, whose tracks never get a verdict. */
    public static Map<String, Object> endlessJob(String twins) {
        return job("simulate", twins, Map.of("tracks", 1_000_000, "maxTransitions", 1_000_000));
    }

    /** What a monitor of {@link #COIN} makes of a target that stays in the park. */
    public static String verdictOnStaying(Api api, String monitor) {
        Map<String, String> stays = Map.of("monitor", monitor, "track", "t", "action", "surveil", "state", "park");
        api.post("/api/observations", Collections.nCopies(10, stays)).ok();
        return Await.that("a verdict")
                .until(() -> api.detections(monitor), found -> !found.isEmpty())
                .get(0)
                .path("verdict")
                .asText();
    }

    public static Map<String, Object> job(String kind, String model, Map<String, ?> options) {
        return new HashMap<>(
                Map.of("kind", kind, "inputs", Map.of("model", Map.of("model", model)), "options", options));
    }
}
