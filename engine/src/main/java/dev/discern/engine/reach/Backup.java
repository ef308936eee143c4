package dev.discern.engine.reach;

import dev.discern.engine.graph.Mdp;
import dev.discern.engine.reach.block.Bounds;
import dev.discern.engine.reach.linear.Chain;
import java.util.BitSet;

/** Solves a state that is on no cycle but its own loops, in one step from its successors' bounds. */
final class Backup {
    private static final double UNDERFLOW = 1e-300;

    private final int[] firstChoice;
    private final int[] firstEdge;
    private final int[] successor;
    private final double[] probability;
    private final Payoff payoff;
    private final BitSet choices;
    private final Bounds bounds;
    private final boolean averaging;
    private double low;
    private double high;

    Backup(Mdp mdp, Payoff payoff, BitSet choices, Bounds bounds) {
        firstChoice = mdp.graph().firstChoice();
        firstEdge = mdp.graph().firstEdge();
        successor = mdp.graph().successor();
        probability = mdp.probability();
        this.payoff = payoff;
        this.choices = choices;
        this.bounds = bounds;
        averaging = payoff.discount() == 1 && Double.isFinite(payoff.greatest());
    }

    void solve(int state) {
        boolean maximising = payoff.sense() > 0;
        double bestLow = maximising ? -1 : Double.POSITIVE_INFINITY;
        double bestHigh = bestLow;
        int best = -1;
        for (int choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
            if (choices.get(choice)) {
                weigh(state, choice);
                if (maximising ? low > bestLow : high < bestHigh || (best < 0 && low < Double.POSITIVE_INFINITY)) {
                    best = choice;
                }
                bestLow = (low > bestLow) == maximising ? low : bestLow;
                bestHigh = (high > bestHigh) == maximising ? high : bestHigh;
            }
        }
        bounds.lower()[state] = bestLow;
        bounds.upper()[state] = bestHigh;
        bounds.policy()[state] = best;
    }

    /** Bounds the value of repeating a choice until it leaves the state. */
    private void weigh(int state, int choice) {
        int from = firstEdge[choice];
        int to = firstEdge[choice + 1];
        double[] lower = bounds.lower();
        double[] upper = bounds.upper();
        if (averaging && to - from == 1 && successor[from] != state) {
            low = lower[successor[from]];
            high = upper[successor[from]];
            return;
        }
        double leaving = 0;
        double sumLow = 0;
        double sumHigh = 0;
        double least = Double.POSITIVE_INFINITY;
        double most = 0;
        for (int edge = from; edge < to; edge++) {
            int next = successor[edge];
            if (next != state) {
                leaving += probability[edge];
                sumLow += probability[edge] * lower[next];
                sumHigh += probability[edge] * upper[next];
                least = lower[next] < least ? lower[next] : least;
                most = upper[next] > most ? upper[next] : most;
            }
        }
        if (leaving == 0) {
            low = payoff.sense() > 0 ? payoff.unstopped() : Double.POSITIVE_INFINITY;
            high = low;
            return;
        }
        double discount = payoff.discount();
        double reward = payoff.reward(choice);
        double scale = 1 / (discount * leaving + (1 - discount));
        double rounding = (3.0 * (to - from) + 12) * Chain.ROUNDOFF;
        low = Math.max(0, (reward + discount * sumLow - UNDERFLOW) * scale * (1 - rounding));
        high = most + reward == 0 ? 0 : (reward + discount * sumHigh + UNDERFLOW) * scale * (1 + rounding);
        if (averaging) {
            // An average lies between its terms, which keeps certainty exact.
            low = low < least ? least : low;
            high = high > most ? most : high;
        }
    }
}
