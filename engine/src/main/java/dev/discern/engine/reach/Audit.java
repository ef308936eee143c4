package dev.discern.engine.reach;

import java.util.BitSet;
import java.util.List;

/**
 * A policy judged as in section 4 of the paper. It is thrifty where every action that it comes to take conserves the
 * optimal value, and equalizing where it does not put off collecting that value for ever. Optimal is both.
 *
 * @param value what the policy earns
 * @param wasteful the states from which it is not thrifty
 * @param stalling the states from which it is not equalizing
 * @param faults the actions to blame, the greatest loss first
 */
public record Audit(Solution value, Solution optimum, BitSet wasteful, BitSet stalling, List<Fault> faults) {
    /** How an action fails. */
    public enum Kind {
        /** It does not conserve the optimal value. */
        LOSES_VALUE,
        /** It is part of a loop that the policy never leaves, though there is more to be had. */
        NEVER_STOPS
    }

    /**
     * One state's action.
     *
     * @param better an optimal choice
     * @param loss the optimal value less that of the action, or of staying in the loop
     * @param stepsLeft when the loss is greatest, or 0 if there is no horizon
     */
    public record Fault(Kind kind, int state, int choice, int better, double loss, int stepsLeft) {}
}
