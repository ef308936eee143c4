package dev.discern.engine.policy;

import dev.discern.engine.Cores;
import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Layer;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Pairs;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * For each pair of candidates, the least sum over time of cost times Bhattacharyya coefficient that playable choices
 * can attain: a measure of how soon that pair alone could be told apart.
 */
final class PairValues {
    /** Above this many entries, or pairs times transitions, the tables are not built. */
    static final long MAX_ENTRIES = 100_000_000;

    static final long MAX_WORK = 400_000_000;

    private PairValues() {}

    static boolean fit(Detectability detectability, List<BitSet> playable) {
        long entries = 0;
        long work = 0;
        for (Layer layer : detectability.layers().all()) {
            long pairs = Pairs.among(layer.candidates(), detectability.model().groups())
                    .count();
            entries += hasOptions(layer, playable) ? pairs * layer.region().choiceCount() : 0;
            work += pairs * layer.inside().edgeCount();
        }
        return entries == 0 || (entries <= MAX_ENTRIES && work <= MAX_WORK);
    }

    /** For each layer, the table that {@link Regrets} reads; empty where there is nothing to choose. */
    static float[][] regrets(Detectability detectability, List<BitSet> playable, Progress progress) {
        Model model = detectability.model();
        List<Layer> layers = detectability.layers().all();
        Pairs[] pairs = new Pairs[layers.size()];
        float[][] tables = new float[layers.size()][0];
        if (layers.stream().noneMatch(layer -> hasOptions(layer, playable))) {
            return tables;
        }
        for (Layer layer : layers) {
            if (hasOptions(layer, playable)) {
                pairs[layer.index()] = Pairs.among(layer.candidates(), model.groups());
                tables[layer.index()] =
                        new float[pairs[layer.index()].count() * layer.region().choiceCount()];
            }
        }
        Pairs all = Pairs.among(layers.get(0).candidates(), model.groups());
        int count = all.count();
        AtomicInteger done = new AtomicInteger();
        Cores.share(count, (core, pair) -> {
            int first = all.first()[pair];
            int second = all.second()[pair];
            Progress share = (stage, fraction) -> {
                synchronized (done) {
                    progress.report("weighing the actions", (done.get() + fraction) / count);
                }
            };
            double[][] values = new double[layers.size()][];
            for (int index = layers.size() - 1; index >= 0; index--) {
                Layer layer = layers.get(index);
                if (layer.members().contains(first) && layer.members().contains(second)) {
                    PairProblem problem = new PairProblem(detectability, layer, playable.get(index), first, second);
                    values[index] = problem.solve(values, share);
                    if (tables[index].length > 0) {
                        problem.writeRegrets(tables[index], pairs[index].indexOf(first, second), pairs[index].count());
                    }
                }
            }
            done.incrementAndGet();
        });
        return tables;
    }

    private static boolean hasOptions(Layer layer, List<BitSet> playable) {
        return playable.get(layer.index()).cardinality() > layer.region().size();
    }
}
