package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.StrongComponents;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * An order of components that lets large ones be solved side by side. A stage starts with large components that lead
 * only to earlier stages, and ends with the small ones that were waiting for them.
 *
 * @param components in the order in which to solve them
 * @param firstOfPart where each stage's large components start, then its small ones, and so on to the end
 */
record Stages(int[] components, int[] firstOfPart) {
    private static final int LARGE = 1000;

    static Stages of(ChoiceGraph graph, BitSet choices, StrongComponents components) {
        int count = components.count();
        int large = 0;
        for (int component = 0; component < count; component++) {
            large += components.size(component) >= LARGE ? 1 : 0;
        }
        if (large < 2) {
            return new Stages(IntStream.range(0, count).toArray(), new int[] {0, 0, count});
        }
        int[] stage = new int[count];
        int[] first = new int[2 * large + 3];
        for (int component = 0; component < count; component++) {
            int latest = 0;
            for (int at = components.firstMember(component); at < components.firstMember(component + 1); at++) {
                latest = Math.max(latest, latestAfter(graph, choices, components.members()[at], components, stage));
            }
            stage[component] = latest + (components.size(component) >= LARGE ? 1 : 0);
            first[part(component, components, stage)]++;
        }
        for (int part = 1; part < first.length; part++) {
            first[part] += first[part - 1];
        }
        int[] order = new int[count];
        for (int component = count - 1; component >= 0; component--) {
            order[--first[part(component, components, stage)]] = component;
        }
        return new Stages(order, first);
    }

    private static int part(int component, StrongComponents components, int[] stage) {
        return 2 * stage[component] + (components.size(component) >= LARGE ? 0 : 1);
    }

    private static int latestAfter(
            ChoiceGraph graph, BitSet choices, int state, StrongComponents components, int[] stage) {
        int latest = 0;
        for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
            int end = choices.get(choice) ? graph.firstEdge()[choice + 1] : 0;
            for (int edge = graph.firstEdge()[choice]; edge < end; edge++) {
                latest = Math.max(latest, stage[components.componentOf()[graph.successor()[edge]]]);
            }
        }
        return latest;
    }
}
