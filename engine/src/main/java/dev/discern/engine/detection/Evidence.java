package dev.discern.engine.detection;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;

/** Where the evidence of a detectable model lies, among the choices that a winning policy may come to apply. */
public final class Evidence {
    /**
     * A choice under which candidates differ, with the pair that it tells apart best.
     *
     * @param hellinger one minus the Bhattacharyya coefficient of the pair's rows: 0 if alike, 1 if revealing
     */
    public record Clue(int state, int choice, int first, int second, double hellinger) {}

    private static final Comparator<Clue> WEAKEST_FIRST =
            Comparator.comparingDouble(Clue::hellinger).thenComparingInt(clue -> -clue.choice());

    private final Model model;
    private final MultiMdp mdp;
    private final int most;
    private final Queue<Clue> strongest = new PriorityQueue<>(WEAKEST_FIRST);
    /** For each pair, at first × candidates + second, the strongest difference anywhere. */
    private final double[] bestOfPair;

    private double[] roots = new double[0];
    private int informative;
    private int revealing;

    /** Keeps the {@code most} strongest clues. */
    public Evidence(Detectability detectability, int most, Progress progress) {
        model = detectability.model();
        mdp = model.mdp();
        this.most = most;
        bestOfPair = new double[mdp.candidateCount() * mdp.candidateCount()];
        BitSet used = usedChoices(detectability);
        int[] firstChoice = mdp.graph().firstChoice();
        for (int state = 0; state < mdp.states().size(); state++) {
            if (state % 1024 == 0) {
                progress.report(
                        "weighing the evidence", (double) state / mdp.states().size());
            }
            for (int choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
                if (used.get(choice) && !mdp.isShared(choice)) {
                    weigh(state, choice);
                }
            }
        }
    }

    public List<Clue> strongest() {
        return strongest.stream().sorted(WEAKEST_FIRST.reversed()).toList();
    }

    /** How many choices tell some pair apart by repetition, and none at once. */
    public int informativeCount() {
        return informative;
    }

    /** How many choices tell some pair apart at once. */
    public int revealingCount() {
        return revealing;
    }

    /** The two candidates whose strongest difference is weakest. */
    public int[] hardestPair() {
        int count = mdp.candidateCount();
        int hardest = IntStream.range(0, bestOfPair.length)
                .filter(pair -> bestOfPair[pair] > 0)
                .boxed()
                .min(Comparator.comparingDouble(pair -> bestOfPair[pair]))
                .orElse(1);
        return new int[] {hardest / count, hardest % count};
    }

    /**
     * Wald's estimate of the transitions to a verdict between two candidates, were their strongest difference seen at
     * every step. It takes the Kullback–Leibler divergence as four times the Bhattacharyya distance, which is exact in
     * the limit of small differences, where the estimate matters.
     */
    public double transitionsToTell(int first, int second) {
        double threshold = Math.min(1 - 1e-9, model.threshold(model.groups().groupOf()[first]));
        double distance = -Math.log1p(-bestOfPair[first * mdp.candidateCount() + second]);
        return Math.max(1, (2 * threshold - 1) * Math.log(threshold / (1 - threshold)) / (4 * distance));
    }

    private void weigh(int state, int choice) {
        int degree = mdp.graph().firstEdge()[choice + 1] - mdp.graph().firstEdge()[choice];
        int firstEntry = mdp.rows().firstEntry()[choice];
        int entries = mdp.rows().firstEntry()[choice + 1] - firstEntry;
        roots = DoubleArrays.grow(roots, entries, 0);
        for (int entry = 0; entry < entries; entry++) {
            roots[entry] = Math.sqrt(mdp.rows().entries()[firstEntry + entry]);
        }
        int count = mdp.candidateCount();
        int bestPair = 0;
        double best = 0;
        for (int first = 0; first < count; first++) {
            int row = mdp.rowOf(choice, first) * degree;
            for (int second = first + 1; second < count; second++) {
                int other = mdp.rowOf(choice, second) * degree;
                if (row != other && model.groups().separates(first, second)) {
                    double hellinger = hellinger(row, other, degree);
                    int pair = first * count + second;
                    bestOfPair[pair] = Math.max(bestOfPair[pair], hellinger);
                    bestPair = hellinger > best ? pair : bestPair;
                    best = Math.max(best, hellinger);
                }
            }
        }
        revealing += best == 1 ? 1 : 0;
        informative += best > 0 && best < 1 ? 1 : 0;
        if (best > 0 && (strongest.size() < most || best > strongest.element().hellinger())) {
            strongest.add(new Clue(state, choice, bestPair / count, bestPair % count, best));
            if (strongest.size() > most) {
                strongest.remove();
            }
        }
    }

    /** By squared differences, which keep their digits when the rows are nearly alike. */
    private double hellinger(int row, int other, int degree) {
        double squares = 0;
        double overlap = 0;
        for (int i = 0; i < degree; i++) {
            squares += (roots[row + i] - roots[other + i]) * (roots[row + i] - roots[other + i]);
            overlap += roots[row + i] * roots[other + i];
        }
        return overlap == 0 ? 1 : Math.min(Math.nextDown(1.0), squares / 2);
    }

    /** The model's choices that allowed choices can lead to from the start, while anything is left to tell apart. */
    private static BitSet usedChoices(Detectability detectability) {
        ChoiceGraph graph = detectability.model().mdp().graph();
        List<Layer> layers = detectability.layers().all();
        BitSet[] seen = new BitSet[layers.size()];
        Arrays.setAll(seen, index -> new BitSet());
        Arrays.stream(detectability.model().start().states()).forEach(seen[0]::set);
        BitSet used = new BitSet();
        for (Layer layer : layers) {
            Region region = layer.region();
            BitSet allowed = detectability.solution(layer).allowed();
            int[] queue = Arrays.copyOf(seen[layer.index()].stream().toArray(), region.size());
            int end = detectability.model().groups().separatesAny(layer.candidates())
                    ? seen[layer.index()].cardinality()
                    : 0;
            for (int next = 0; next < end; next++) {
                int local = queue[next];
                for (int at = region.firstChoice()[local]; at < region.firstChoice()[local + 1]; at++) {
                    int choice = region.modelChoice(local, at);
                    if (!allowed.get(at)) {
                        continue;
                    }
                    used.set(choice);
                    for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                        Layer after = detectability.layers().after(layer, local, edge);
                        int there =
                                after == null ? Region.OUTSIDE : after.region().localOf(graph.successor()[edge]);
                        if (after != null && there != Region.OUTSIDE && !seen[after.index()].get(there)) {
                            seen[after.index()].set(there);
                            if (after.index() == layer.index()) {
                                queue[end++] = there;
                            }
                        }
                    }
                }
            }
        }
        return used;
    }
}
