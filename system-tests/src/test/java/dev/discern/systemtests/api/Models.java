package dev.discern.systemtests.api;

import dev.discern.systemtests.Api;
import dev.discern.systemtests.SharedStack;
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

    public static Map<String, Object> job(String kind, String model, Map<String, ?> options) {
        return new HashMap<>(
                Map.of("kind", kind, "inputs", Map.of("model", Map.of("model", model)), "options", options));
    }
}
