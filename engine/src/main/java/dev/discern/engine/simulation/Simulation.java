package dev.discern.engine.simulation;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Tracker;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Simulated tracks, each followed to its first verdict. Every candidate gets the same number, so that a rare one is
 * measured as well as a common one; figures for all of them together weigh each by its prior.
 */
public final class Simulation {
    private static final int BATCH = 50;

    /**
     * What became of some tracks.
     *
     * @param transitions to a verdict, over the tracks that got one; null if none did
     * @param cost the same for the cost of the actions
     */
    public record Summary(
            Estimate right,
            Estimate wrong,
            Estimate undecided,
            @Nullable Spread transitions,
            @Nullable Spread cost) {}

    private final Tracker tracker;
    private final Model model;
    private final long seed;
    private final int tracksEach;
    private final int mostTransitions;
    private final int[] verdict;
    private final int[] transitions;
    private final double[] cost;

    public Simulation(Tracker tracker, long seed, int tracksEach, int mostTransitions, Progress progress) {
        this.tracker = tracker;
        this.seed = seed;
        this.tracksEach = tracksEach;
        this.mostTransitions = mostTransitions;
        model = tracker.model();
        verdict = new int[tracksEach * model.mdp().candidateCount()];
        transitions = new int[verdict.length];
        cost = new double[verdict.length];
        int batches = (verdict.length + BATCH - 1) / BATCH;
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, batches).parallel().forEach(batch -> {
            synchronized (done) {
                progress.report("simulating", (double) done.getAndIncrement() / batches);
            }
            run(batch * BATCH, Math.min(verdict.length, (batch + 1) * BATCH));
        });
    }

    /** The key of a simulated track: the same seed and number give the same track, on any number of threads. */
    static long key(long seed, int track) {
        return HashCommon.murmurHash3(HashCommon.murmurHash3(seed + 1) + track);
    }

    public Summary summary() {
        return summarise(0, verdict.length);
    }

    public Summary summary(int candidate) {
        return summarise(candidate * tracksEach, (candidate + 1) * tracksEach);
    }

    /** How many of a candidate's tracks got a verdict for a group, or {@link Step#NONE}. */
    public int count(int candidate, int group) {
        return (int) Arrays.stream(verdict, candidate * tracksEach, (candidate + 1) * tracksEach)
                .filter(given -> given == group)
                .count();
    }

    /** The belief in the true group after each transition of one of a candidate's tracks, from the start. */
    public double[] beliefs(int candidate, int nth) {
        Runner runner = new Runner(tracker);
        runner.begin(candidate, key(seed, candidate * tracksEach + nth));
        int group = model.groups().groupOf()[candidate];
        DoubleArrayList beliefs = DoubleArrayList.of(runner.step().groupBelief()[group]);
        while (runner.isOpen(mostTransitions)) {
            runner.advance();
            beliefs.add(runner.step().groupBelief()[group]);
        }
        return beliefs.toDoubleArray();
    }

    private void run(int from, int to) {
        Runner runner = new Runner(tracker);
        for (int track = from; track < to; track++) {
            runner.begin(track / tracksEach, key(seed, track));
            runner.runToVerdict(mostTransitions);
            verdict[track] = runner.step().verdict();
            transitions[track] = runner.transitions();
            cost[track] = runner.cost();
        }
    }

    private Summary summarise(int from, int to) {
        int[] groupOf = model.groups().groupOf();
        IntPredicate decided = track -> verdict[track] != Step.NONE;
        IntPredicate right = track -> verdict[track] == groupOf[track / tracksEach];
        int[] tracks = IntStream.range(from, to).filter(decided).toArray();
        return new Summary(
                share(from, to, right),
                share(from, to, decided.and(right.negate())),
                share(from, to, decided.negate()),
                tracks.length == 0 ? null : Spread.of(tracks, track -> transitions[track], this::weight),
                tracks.length == 0 ? null : Spread.of(tracks, track -> cost[track], this::weight));
    }

    private Estimate share(int from, int to, IntPredicate counts) {
        double total = IntStream.range(from, to).mapToDouble(this::weight).sum();
        double squares = IntStream.range(from, to)
                .mapToDouble(track -> weight(track) * weight(track))
                .sum();
        double counted = IntStream.range(from, to)
                .filter(counts)
                .mapToDouble(this::weight)
                .sum();
        return Estimate.ofShare(counted / total, total * total / squares);
    }

    private double weight(int track) {
        return model.prior()[track / tracksEach];
    }
}
