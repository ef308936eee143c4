package dev.discern.systemtests.monitor;

import dev.discern.systemtests.Api;
import dev.discern.systemtests.SharedStack;
import java.util.HashMap;
import java.util.Map;

/** Makes monitors on the shared stack. They share one policy, since each synthesis starts a JVM. */
final class Coins {
    private static String policy;

    private Coins() {}

    static synchronized String policy() {
        if (policy == null) {
            policy = SharedStack.api().synthesise(SharedStack.uniqueName("coin"), Coin.MODEL, Map.of());
        }
        return policy;
    }

    static Coin deploy() {
        return deploy(Map.of());
    }

    static Coin deploy(Map<String, ?> settings) {
        Api api = SharedStack.api();
        Coin coin = new Coin(api, SharedStack.uniqueName("coin"));
        Map<String, Object> definition = new HashMap<>(settings);
        definition.put("policy", policy());
        api.activate(coin.name(), definition);
        return coin;
    }
}
