package dev.discern.engine.reach;

import dev.discern.engine.BadInputException;

/**
 * What a policy should maximise: the objectives of sections 3, 5.1 and 5.4 of Chatterjee, Cinquemani and Lygeros,
 * "Maximizing the probability of attaining a target prior to extinction" (arXiv 0904.4143). The process stops in the
 * target and in the avoid set.
 *
 * @param discount the factor for each step, 1 for none
 * @param onTarget earned once, on stopping in the target
 * @param onAvoid earned once, on stopping in the avoid set
 * @param perStep earned for each step taken before stopping
 * @param unstopped earned by a run that has not stopped at the horizon, or never does
 * @param rewards earned by each choice, or none if empty. A state that stops earns its best choice's, once
 */
public record Objective(
        double discount, double onTarget, double onAvoid, double perStep, double unstopped, double[] rewards) {
    private static final double[] NONE = {};
    private static final double GREATEST_REWARD = 1e100;

    /** The probability of reaching the target before the avoid set. */
    public static Objective reach() {
        return new Objective(1, 1, 0, 0, 0, NONE);
    }

    /** The probability of not stopping in the avoid set. */
    public static Objective safety() {
        return new Objective(1, 1, 0, 0, 1, NONE);
    }

    /** V1: reaching the target after t steps earns the discount to the power of t. */
    public static Objective discounted(double discount) {
        if (!(discount > 0 && discount < 1)) {
            throw new BadInputException("discount: " + discount + " must be above 0 and below 1");
        }
        return new Objective(discount, 1, 0, 0, 0, NONE);
    }

    /** V2: P(target) - P(avoid) - the expected number of steps. */
    public static Objective balanceLessTime() {
        return new Objective(1, 1, -1, -1, 0, NONE);
    }

    /** V3: P(target) - {@code penalty} P(avoid). The paper's penalty is 1. */
    public static Objective balance(double penalty) {
        return new Objective(1, 1, -weight(penalty), 0, 0, NONE);
    }

    /** V4: the expected number of steps before stopping. */
    public static Objective timeInside() {
        return new Objective(1, 0, 0, 1, 0, NONE);
    }

    /** V5: {@code gamma} P(target) - the expected number of steps. */
    public static Objective prizeLessTime(double gamma) {
        return new Objective(1, weight(gamma), 0, -1, 0, NONE);
    }

    /** The expected total of a reward for each choice, up to and including the state that stops. */
    public static Objective total(double[] rewards) {
        for (double reward : rewards) {
            if (!(reward >= 0 && reward <= GREATEST_REWARD)) {
                throw new BadInputException("a reward must be from 0 to 1e100, not " + reward);
            }
        }
        return new Objective(1, 0, 0, 0, 0, rewards);
    }

    /** Whether values can be negative, so that the precision is absolute. */
    public boolean isSigned() {
        return onAvoid < 0 || perStep < 0;
    }

    /** What a choice earns in a state that does not stop. */
    double reward(int choice) {
        return rewards.length == 0 ? perStep : rewards[choice];
    }

    boolean hasRewards() {
        return perStep != 0 || rewards.length > 0;
    }

    private static double weight(double gamma) {
        if (!(gamma >= 0 && gamma <= GREATEST_REWARD)) {
            throw new BadInputException("gamma: " + gamma + " must be from 0 to 1e100");
        }
        return gamma;
    }
}
