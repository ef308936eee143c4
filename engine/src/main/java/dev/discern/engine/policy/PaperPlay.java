package dev.discern.engine.policy;

import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.LayerSolution;
import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Predecessors;
import dev.discern.engine.graph.Reachability;
import java.util.BitSet;

/** The choices of the paper's policy in the winning states of a layer. */
final class PaperPlay {
    private PaperPlay() {}

    /**
     * A revealing choice where there is one; else, inside an informative end component, all its choices; else one that
     * leads nearer to such a component. The paper allows any choice that keeps it within reach, which may idle for ever.
     */
    static BitSet choices(Detectability detectability, Layer layer) {
        LayerSolution solution = detectability.solution(layer);
        Region region = layer.region();
        int[] nearer = Reachability.policy(
                Predecessors.of(layer.inside(), solution.allowed()), solution.allowed(), solution.informative());
        BitSet choices = new BitSet(region.choiceCount());
        solution.winning().stream().forEach(local -> {
            int first = region.firstChoice()[local];
            int end = region.firstChoice()[local + 1];
            int only = nearer[local];
            for (int at = end - 1; at >= first; at--) {
                only = solution.allowed().get(at) && reveals(detectability, layer, local, at) ? at : only;
            }
            for (int at = first; at < end; at++) {
                if (only == Reachability.NO_CHOICE
                        ? solution.components().inside().get(at)
                        : at == only) {
                    choices.set(at);
                }
            }
        });
        return choices;
    }

    private static boolean reveals(Detectability detectability, Layer layer, int local, int localChoice) {
        ChoiceGraph graph = detectability.model().mdp().graph();
        int choice = layer.region().modelChoice(local, localChoice);
        for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
            Layer after = detectability.layers().after(layer, local, edge);
            if (after != null && !after.isDecided()) {
                return false;
            }
        }
        return true;
    }
}
