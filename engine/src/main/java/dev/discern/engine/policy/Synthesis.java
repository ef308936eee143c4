package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.LayerSolution;
import dev.discern.engine.model.Model;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Makes a policy: one that wins wherever detection is certain, and does its best elsewhere. */
public final class Synthesis {
    private Synthesis() {}

    public static Policy of(Model model, Strategy strategy, Progress progress) {
        Detectability detectability = Detectability.of(model, progress);
        return of(BestEffort.of(detectability, progress), strategy, progress);
    }

    /** A model too large for the fast strategy's tables gets the uniform one, as {@link Policy#strategy} then says. */
    public static Policy of(BestEffort bestEffort, Strategy strategy, Progress progress) {
        Detectability detectability = bestEffort.detectability();
        List<Layer> layers = detectability.layers().all();
        List<BitSet> playable = new ArrayList<>();
        for (Layer layer : layers) {
            BitSet choices = strategy == Strategy.FAST
                    ? (BitSet) detectability.solution(layer).allowed().clone()
                    : PaperPlay.choices(detectability, layer);
            choices.or(bestEffort.choices(layer));
            playable.add(choices);
        }
        if (strategy == Strategy.FAST && !PairValues.fit(detectability, playable)) {
            return of(bestEffort, Strategy.UNIFORM, progress);
        }
        float[][] regrets = strategy == Strategy.FAST
                ? PairValues.regrets(detectability, playable, progress)
                : new float[layers.size()][0];
        List<Plan> plans = new ArrayList<>();
        for (Layer layer : layers) {
            LayerSolution solution = detectability.solution(layer);
            int index = layer.index();
            plans.add(new Plan(
                    layer.members(),
                    layer.region(),
                    solution.winning(),
                    solution.safe(),
                    playable.get(index),
                    regrets[index]));
        }
        return Refinement.of(new Policy(detectability.model(), strategy, plans, null), progress);
    }
}
