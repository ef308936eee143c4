package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Shifts the probabilities towards those that tell whole tracks apart.
 *
 * <p>Real targets have habits that a chain cannot hold, such as a car that stays parked, and the chain counts each
 * repetition as fresh evidence. The thresholds must then be set above what the worst such track reaches. This climbs
 * a score that rewards a track for reaching high odds on its own class, and charges it for nearing them on another.
 */
final class Refinement {
    /** The most that classes times events may come to for this to be tried. */
    static final long MAX_CELLS = 400_000;

    private static final int ROUNDS = 25;
    private static final double STEP = 0.065;
    private static final double MOMENTUM = 0.8;
    private static final double SCALE_MEMORY = 0.95;
    /** How strongly the logarithm of each probability is pulled back to its count. */
    private static final double PULL = 2;
    /** The log-odds at which a track counts as half identified, and how gradually that sets in. */
    private static final double GOAL = 10;

    private static final double SOFTNESS = 1.75;
    /** The log-odds on another class from which a track is charged in full. */
    private static final double DANGER = 5;

    private static final int SAMPLE_EVENTS = 120_000;
    private static final int TRACK_EVENTS = 2000;
    private static final double LEAST_WEIGHT = 1e-100;

    private final Chains chains;
    private final Events events;
    private final double[][] probabilities;
    private final int classes;
    private final int[] groupOf;
    private final double[] groupSize;
    private final List<Sample> samples = new ArrayList<>();
    private final int[] sampled;
    private final double[][] gradient;
    private final double[][] velocity;
    private final double[][] shift;
    private final double[][] scale;

    private record Sample(int label, int[] events) {}

    /** The highest odds that a group reached on a track, after how many events, and the classes' weights then. */
    private static final class Peak {
        double odds;
        int length;
        double[] weights = new double[0];
    }

    Refinement(Chains chains, int[] groupOf, IntPredicate training) {
        this.chains = chains;
        this.groupOf = groupOf;
        events = chains.events();
        probabilities = chains.probabilities();
        classes = groupOf.length;
        groupSize = new double[Arrays.stream(groupOf).max().orElseThrow() + 1];
        Arrays.stream(groupOf).forEach(group -> groupSize[group]++);
        sampled = new int[classes];
        gradient = new double[classes][events.count()];
        velocity = new double[classes][events.count()];
        shift = new double[classes][events.count()];
        scale = new double[classes][events.questions()];
        sample(training);
    }

    /** Changes the chains in place, and returns them. */
    Chains run() {
        for (int round = 1; round <= ROUNDS; round++) {
            Arrays.stream(gradient).forEach(own -> Arrays.fill(own, 0));
            samples.forEach(this::addGradient);
            double warmth = 1 - Math.pow(SCALE_MEMORY, round);
            for (int question = 0; question < events.questions(); question++) {
                climb(question, warmth);
            }
        }
        return chains;
    }

    /** The log's order is that of a hash, so the first tracks of each class are a fair sample. */
    private void sample(IntPredicate training) {
        Log log = events.log();
        int[] used = new int[classes];
        for (int track = 0; track < log.trackCount(); track++) {
            int label = log.label()[track];
            if (used[label] < SAMPLE_EVENTS / classes && training.test(track)) {
                IntArrayList own = new IntArrayList();
                events.forEach(track, own::add);
                own.size(Math.min(own.size(), TRACK_EVENTS));
                samples.add(new Sample(label, own.toIntArray()));
                used[label] += own.size();
                sampled[label]++;
            }
        }
    }

    private void addGradient(Sample sample) {
        Peak[] peaks = peaks(sample.events());
        for (int group = 0; group < peaks.length; group++) {
            Peak peak = peaks[group];
            if (peak.length > 0) {
                addGradient(sample.events(), group, peak, slope(sample.label(), group, Math.log(peak.odds)));
            }
        }
    }

    /** What one more unit of log-odds on a group is worth. Errors weigh the same in each class, however small. */
    private double slope(int label, int group, double logOdds) {
        if (group == groupOf[label]) {
            double identified = logistic((logOdds - GOAL) / SOFTNESS);
            return identified * (1 - identified) / SOFTNESS;
        }
        return -logistic(logOdds - DANGER) * samples.size() / classes / sampled[label];
    }

    private void addGradient(int[] track, int group, Peak peak, double slope) {
        double inside = 0;
        double outside = 0;
        for (int own = 0; own < classes; own++) {
            inside += groupOf[own] == group ? peak.weights[own] : 0;
            outside += groupOf[own] == group ? 0 : peak.weights[own];
        }
        for (int own = 0; own < classes; own++) {
            double share = slope * peak.weights[own] / (groupOf[own] == group ? inside : -outside);
            for (int at = 0; at < peak.length; at++) {
                gradient[own][track[at]] += share;
            }
        }
    }

    private Peak[] peaks(int[] track) {
        Peak[] peaks = new Peak[groupSize.length];
        Arrays.setAll(peaks, group -> new Peak());
        double[] weights = new double[classes];
        Arrays.setAll(weights, own -> 1 / groupSize[groupOf[own]]);
        double[] byGroup = new double[peaks.length];
        for (int at = 0; at < track.length; at++) {
            multiply(weights, track[at], byGroup);
            int leader = 0;
            double rest = 0;
            for (int group = 1; group < byGroup.length; group++) {
                boolean leads = byGroup[group] > byGroup[leader];
                rest += byGroup[leads ? leader : group];
                leader = leads ? group : leader;
            }
            Peak peak = peaks[leader];
            if (byGroup[leader] > peak.odds * rest) {
                peak.odds = byGroup[leader] / rest;
                peak.length = at + 1;
                peak.weights = weights.clone();
            }
        }
        return peaks;
    }

    private void multiply(double[] weights, int event, double[] byGroup) {
        double total = 0;
        for (int own = 0; own < classes; own++) {
            weights[own] *= probabilities[own][event];
            total += weights[own];
        }
        Arrays.fill(byGroup, 0);
        for (int own = 0; own < classes; own++) {
            weights[own] = weights[own] / total + LEAST_WEIGHT;
            byGroup[groupOf[own]] += weights[own];
        }
    }

    private void climb(int question, double warmth) {
        if (chains.isShared(question)) {
            return;
        }
        int[] leaders = chains.leaders()[question];
        for (int own = 0; own < classes; own++) {
            for (int event = events.firstEvent(question);
                    event < events.firstEvent(question + 1) && leaders[own] != own;
                    event++) {
                gradient[leaders[own]][event] += gradient[own][event];
            }
        }
        for (int own = 0; own < classes; own++) {
            if (leaders[own] == own) {
                climb(own, question, warmth);
            }
        }
        chains.normalise(question);
    }

    /** A step with momentum, scaled for each question so that the rare ones move as well. */
    private void climb(int own, int question, double warmth) {
        int from = events.firstEvent(question);
        int to = events.firstEvent(question + 1);
        double total = 0;
        for (int event = from; event < to; event++) {
            total += gradient[own][event];
        }
        double squares = 0;
        for (int event = from; event < to; event++) {
            double slope = gradient[own][event] - probabilities[own][event] * total - PULL * shift[own][event];
            velocity[own][event] = MOMENTUM * velocity[own][event] + (1 - MOMENTUM) * slope;
            squares += slope * slope / (to - from);
        }
        scale[own][question] = SCALE_MEMORY * scale[own][question] + (1 - SCALE_MEMORY) * squares;
        double step = STEP / (Math.sqrt(scale[own][question] / warmth) + 1e-6);
        for (int event = from; event < to; event++) {
            shift[own][event] += step * velocity[own][event];
            probabilities[own][event] *= Math.exp(step * velocity[own][event]);
        }
    }

    private static double logistic(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
