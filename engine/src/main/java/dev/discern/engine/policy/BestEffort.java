package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.LayerSolution;
import dev.discern.engine.detection.Region;
import java.util.BitSet;

/** What to do where detection is not certain. */
public final class BestEffort {
    private final Detectability detectability;

    private BestEffort(Detectability detectability) {
        this.detectability = detectability;
    }

    public static BestEffort of(Detectability detectability, Progress progress) {
        return new BestEffort(detectability);
    }

    public Detectability detectability() {
        return detectability;
    }

    /** The playable local choices of the states that do not win. */
    BitSet choices(Layer layer) {
        LayerSolution solution = detectability.solution(layer);
        Region region = layer.region();
        BitSet choices = new BitSet();
        for (int local = 0; local < region.size(); local++) {
            for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                if (!solution.winning().get(local)
                        && (!solution.safe().get(local)
                                || solution.safeChoices().get(at))) {
                    choices.set(at);
                }
            }
        }
        return choices;
    }
}
