package dev.discern.engine.learning;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Names;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The classes' probabilities, estimated from counts. A transition that any class has shown is possible for all.
 *
 * @param counts by class and event
 * @param leaders by question and class, the class whose probabilities it shares
 * @param probabilities by class and event
 */
record Chains(Events events, int[][] counts, int[][] leaders, double[][] probabilities) {
    /** Jeffreys's prior. */
    static final double PSEUDO_COUNT = 0.5;

    /** Classes share their probabilities wherever the counts cannot tell them apart. */
    static Chains pooled(Events events, int[][] counts, Differences differences) {
        int[][] leaders = new int[events.questions()][];
        Arrays.setAll(leaders, differences::leaders);
        Chains chains = estimated(events, counts, leaders);
        Shrinkage.apply(chains);
        return chains;
    }

    /** Only twins share, and classes that never met a question. */
    static Chains separate(Events events, int[][] counts, Differences differences) {
        int[][] leaders = new int[events.questions()][];
        Arrays.setAll(leaders, question -> {
            int[] pooled = differences.leaders(question);
            return IntStream.range(0, pooled.length)
                    .map(own -> events.total(counts[own], question) == 0 || differences.areTwins(own, pooled[own])
                            ? pooled[own]
                            : own)
                    .toArray();
        });
        return estimated(events, counts, leaders);
    }

    private static Chains estimated(Events events, int[][] counts, int[][] leaders) {
        Chains chains = new Chains(events, counts, leaders, new double[counts.length][events.count()]);
        for (int question = 0; question < leaders.length; question++) {
            for (int event = events.firstEvent(question); event < events.firstEvent(question + 1); event++) {
                boolean possible = question < events.firstChoice() || chains.seen(event) > 0;
                for (int own = 0; own < counts.length && possible; own++) {
                    int leader = leaders[question][own];
                    chains.probabilities[leader][event] += counts[own][event] + (own == leader ? PSEUDO_COUNT : 0);
                }
            }
            chains.normalise(question);
        }
        return chains;
    }

    /** Scales the leaders' probabilities to sum to 1, and copies them to their followers. */
    void normalise(int question) {
        int from = events.firstEvent(question);
        int to = events.firstEvent(question + 1);
        for (int own = 0; own < counts.length; own++) {
            double total = 0;
            for (int event = from; event < to && leaders[question][own] == own; event++) {
                total += probabilities[own][event];
            }
            for (int event = from; event < to && total > 0; event++) {
                probabilities[own][event] /= total;
            }
        }
        for (int own = 0; own < counts.length; own++) {
            System.arraycopy(probabilities[leaders[question][own]], from, probabilities[own], from, to - from);
        }
    }

    boolean isShared(int question) {
        return IntStream.of(leaders[question]).allMatch(leader -> leader == leaders[question][0]);
    }

    /** Whether two classes have the same probabilities everywhere. */
    boolean areAlike(int first, int second) {
        return Arrays.stream(leaders).allMatch(leaderOf -> leaderOf[first] == leaderOf[second]);
    }

    boolean hasTransitions() {
        return transitions().anyMatch(event -> seen(event) > 0);
    }

    /** Good and Turing's estimate of the chance that the next transition is a new one. */
    double unseenRate() {
        double once = (double) transitions().filter(event -> seen(event) == 1).count();
        return (once + 1) / (transitions().mapToDouble(this::seen).sum() + 2);
    }

    MultiMdpBuilder transitionRows() {
        Log.Vocabulary names = events.log().names();
        MultiMdpBuilder builder = new MultiMdpBuilder();
        names.labels().toList().forEach(builder.candidates()::add);
        names.states().toList().forEach(builder.states()::add);
        events.actions().toList().forEach(builder.actions()::add);
        for (int question = events.firstChoice(); question < leaders.length; question++) {
            boolean shared = isShared(question);
            for (int own = 0; own < (shared ? 1 : counts.length); own++) {
                for (int event = events.firstEvent(question); event < events.firstEvent(question + 1); event++) {
                    int candidate = shared ? MultiMdpBuilder.EVERYONE : own;
                    builder.add(
                            candidate,
                            events.state(event),
                            events.action(event),
                            events.next(event),
                            probabilities[own][event],
                            0);
                }
            }
        }
        return builder;
    }

    /** By class and state, the chance of ending there. */
    Map<String, Map<String, Double>> endings() {
        Names labels = events.log().names().labels();
        List<String> states = events.log().names().states().toList();
        Map<String, Map<String, Double>> endings = new LinkedHashMap<>();
        for (int own = 0; own < counts.length; own++) {
            Map<String, Double> byState = new LinkedHashMap<>();
            for (int state = 0; state < states.size(); state++) {
                byState.put(states.get(state), probabilities[own][Events.ending(state)]);
            }
            endings.put(labels.name(own), byState);
        }
        return endings;
    }

    private IntStream transitions() {
        return IntStream.range(events.firstEvent(events.firstChoice()), events.count());
    }

    private int seen(int event) {
        int seen = 0;
        for (int[] own : counts) {
            seen += own[event];
        }
        return seen;
    }
}
