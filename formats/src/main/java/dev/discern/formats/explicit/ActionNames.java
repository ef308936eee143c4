package dev.discern.formats.explicit;

import dev.discern.engine.graph.ChoiceGraph;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the user calls the choices. One with no action goes by its number within its state, and one whose action the
 * state has twice by both, as in {@code send#2}.
 *
 * @param actionOf for each choice an index into {@code actions}, or {@link #NONE}
 */
public record ActionNames(ChoiceGraph graph, List<String> actions, int[] actionOf) {
    public static final int NONE = -1;

    /** The names of a state's choices, in order. */
    public String[] of(int state) {
        int first = graph.firstChoice()[state];
        String[] names = new String[graph.firstChoice()[state + 1] - first];
        Map<String, Integer> uses = new HashMap<>();
        for (int i = 0; i < names.length; i++) {
            names[i] = actionOf[first + i] == NONE ? Integer.toString(i) : actions.get(actionOf[first + i]);
            uses.merge(names[i], 1, Integer::sum);
        }
        for (int i = 0; uses.size() < names.length && i < names.length; i++) {
            names[i] = uses.getOrDefault(names[i], 0) > 1 ? names[i] + "#" + i : names[i];
        }
        return names;
    }

    public String name(int state, int choice) {
        return of(state)[choice - graph.firstChoice()[state]];
    }
}
