package dev.discern.engine.learning;

import java.util.stream.IntStream;

/**
 * Recovers differences that are too faint to show in any one place but run through many, as on a fine grid. If that
 * predicts left-out transitions clearly better, classes that share probabilities each move part of the way from them
 * to their own counts.
 */
record Shrinkage(Events events, int[][] counts, int[][] leaders, double[][] probabilities) {
    /** How many transitions the shared probabilities may count as. */
    private static final double[] STRENGTHS = {300, 100, 30, 10, 3};
    /** In log-likelihood; far beyond what noise gives. */
    private static final double LEAST_GAIN = 20;

    /** Changes pooled chains in place. */
    static void apply(Chains chains) {
        Shrinkage shrinkage = new Shrinkage(chains.events(), chains.counts(), chains.leaders(), chains.probabilities());
        double[] gains = new double[STRENGTHS.length];
        shrinkage.choices().forEach(question -> shrinkage.addGains(question, gains));
        int best = IntStream.range(0, gains.length)
                .reduce((a, b) -> gains[b] > gains[a] ? b : a)
                .orElseThrow();
        if (gains[best] >= LEAST_GAIN) {
            shrinkage.choices().forEach(question -> {
                shrinkage.release(question, STRENGTHS[best]);
                chains.normalise(question);
            });
        }
    }

    private IntStream choices() {
        return IntStream.range(events.firstChoice(), events.questions());
    }

    private void addGains(int question, double[] gains) {
        int[] totals = events.totals(counts, question);
        double[] weights = sharedWeights(question, totals);
        for (int own = 0; own < counts.length; own++) {
            double weight = weights[own];
            for (int event = events.firstEvent(question);
                    event < events.firstEvent(question + 1) && weight > 0;
                    event++) {
                int count = counts[own][event];
                double sharedWithoutOne = (probabilities[own][event] * weight - 1) / (weight - 1);
                for (int i = 0; i < gains.length && count > 0; i++) {
                    gains[i] += count
                            * Math.log(
                                    ((count - 1) / sharedWithoutOne + STRENGTHS[i]) / (totals[own] - 1 + STRENGTHS[i]));
                }
            }
        }
    }

    private void release(int question, double strength) {
        int[] totals = events.totals(counts, question);
        double[] weights = sharedWeights(question, totals);
        for (int own = 0; own < counts.length; own++) {
            if (weights[own] > 0) {
                leaders[question][own] = own;
                for (int event = events.firstEvent(question); event < events.firstEvent(question + 1); event++) {
                    probabilities[own][event] = counts[own][event] + strength * probabilities[own][event];
                }
            }
        }
    }

    /** For each class, the counts behind its probabilities, with smoothing; 0 unless its own and another's are among them. */
    private double[] sharedWeights(int question, int[] totals) {
        int[] byLeader = new int[totals.length];
        IntStream.range(0, totals.length).forEach(own -> byLeader[leaders[question][own]] += totals[own]);
        double smoothing = Chains.PSEUDO_COUNT
                * (double) IntStream.range(events.firstEvent(question), events.firstEvent(question + 1))
                        .filter(event -> probabilities[0][event] > 0)
                        .count();
        return IntStream.range(0, totals.length)
                .mapToDouble(own -> totals[own] > 0 && totals[own] < byLeader[leaders[question][own]]
                        ? byLeader[leaders[question][own]] + smoothing
                        : 0)
                .toArray();
    }
}
