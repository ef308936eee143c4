package dev.discern.engine.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.detection.LayerSolution;
import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Start;
import dev.discern.engine.reach.ReachAvoid;
import dev.discern.engine.reach.Solution;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What to do where detection is not certain: keep out of forbidden states if that can be promised, make for the states
 * from which detection is certain, and where none is in reach leave every harmless choice open to gather evidence.
 */
public final class BestEffort {
    /**
     * How likely a target of one candidate is to come to a state from which detection is certain.
     *
     * @param policy at least this likely under the best-effort policy
     * @param bound at most this likely under any policy
     */
    public record Prospect(double policy, double bound) {}

    private final Detectability detectability;
    private final Positions positions;
    /** By the positions' numbering of choices. */
    private final BitSet playable = new BitSet();

    private BestEffort(Detectability detectability, Progress progress) {
        this.detectability = detectability;
        positions = new Positions(detectability);
        BitSet unsafe = new BitSet();
        for (Layer layer : detectability.layers().all()) {
            LayerSolution solution = detectability.solution(layer);
            Region region = layer.region();
            for (int local = 0; local < region.size(); local++) {
                boolean safe = solution.safe().get(local);
                if (!safe) {
                    unsafe.set(positions.of(layer, local));
                }
                for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                    if (!solution.winning().get(local)
                            && (!safe || solution.safeChoices().get(at))) {
                        playable.set(positions.choiceOf(layer, at));
                    }
                }
            }
        }
        BitSet committed = new BitSet();
        if (positions.mayWin()) {
            commit(positions.winning(), committed, progress);
        }
        if (!unsafe.isEmpty()) {
            unsafe.flip(0, positions.count());
            commit(unsafe, committed, progress);
        }
    }

    public static BestEffort of(Detectability detectability, Progress progress) {
        return new BestEffort(detectability, progress);
    }

    public Detectability detectability() {
        return detectability;
    }

    /** By candidate, from the model's initial states. */
    public List<Prospect> prospects(Progress progress) {
        int candidates = detectability.model().mdp().candidateCount();
        return IntStream.range(0, candidates)
                .mapToObj(candidate -> prospect(
                        candidate,
                        (stage, fraction) -> progress.report(
                                "bounding the chance of certain detection", (double) candidate / candidates)))
                .toList();
    }

    /** The playable local choices of the states that do not win. */
    BitSet choices(Layer layer) {
        return playable.get(
                positions.choiceOf(layer, 0),
                positions.choiceOf(layer, layer.region().choiceCount()));
    }

    private Prospect prospect(int candidate, Progress progress) {
        if (detectability.isDetectable() || !positions.mayWin()) {
            double chance = atStart(state -> detectability.states().get(state) ? 1 : 0);
            return new Prospect(chance, chance);
        }
        double[] weights = new double[detectability.model().mdp().candidateCount()];
        weights[candidate] = 1;
        BitSet every = new BitSet();
        every.set(0, positions.choiceCount());
        double[] lower = reach(positions.mdp(weights, playable), positions.winning(), progress)
                .lower();
        double[] upper = reach(positions.mdp(weights, every), positions.winning(), progress)
                .upper();
        return new Prospect(atStart(state -> lower[state]), atStart(state -> upper[state]));
    }

    private double atStart(IntToDoubleFunction value) {
        Start start = detectability.model().start();
        return IntStream.range(0, start.states().length)
                .mapToDouble(i -> start.probabilities()[i] * value.applyAsDouble(start.states()[i]))
                .sum();
    }

    /**
     * Leaves one choice playable, the one likeliest to lead to the target, wherever that is in reach and no earlier aim
     * has been committed to. The candidates weigh by their priors.
     */
    private void commit(BitSet target, BitSet committed, Progress progress) {
        Mdp mdp = positions.mdp(detectability.model().prior(), playable);
        Solution solution = reach(mdp, target, progress);
        int[] firstChoice = mdp.graph().firstChoice();
        playable.set(positions.choiceCount()); // Clearing another bit then never scans for the highest.
        for (int position = 0; position < positions.count(); position++) {
            if (!target.get(position) && !committed.get(position) && solution.upper()[position] > 0) {
                committed.set(position);
                int chosen = solution.choice()[position];
                if (playable.get(chosen)) {
                    playable.clear(firstChoice[position], firstChoice[position + 1]);
                    playable.set(chosen);
                }
            }
        }
        playable.clear(positions.choiceCount());
    }

    private Solution reach(Mdp mdp, BitSet target, Progress progress) {
        return ReachAvoid.solve(mdp, target, positions.forbidden(), progress);
    }
}
