package dev.discern.engine.policy;

/**
 * Planes over the beliefs, for each state. The policy takes the choice of the plane that is lowest at its belief.
 *
 * @param horizon how many transitions of a track they are trusted for
 * @param firstPlane for each state its first plane, then their number
 * @param choice for each plane its choice
 * @param costs for each plane, its height where the belief is sure of each candidate
 */
public record Lookahead(int horizon, int[] firstPlane, int[] choice, float[] costs) {
    static final int NO_CHOICE = -1;

    int choose(int state, double[] belief) {
        int best = NO_CHOICE;
        double least = Double.POSITIVE_INFINITY;
        for (int plane = firstPlane[state]; plane < firstPlane[state + 1]; plane++) {
            double cost = 0;
            for (int candidate = 0; candidate < belief.length; candidate++) {
                cost += belief[candidate] * costs[plane * belief.length + candidate];
            }
            if (cost < least) {
                least = cost;
                best = choice[plane];
            }
        }
        return best;
    }
}
