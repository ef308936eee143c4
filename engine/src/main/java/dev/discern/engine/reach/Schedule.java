package dev.discern.engine.reach;

import dev.discern.engine.BadInputException;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * A policy that depends on the steps left. Each state has a run of phases in ascending order; a phase's choice applies
 * from its number of steps left up to the next phase's.
 *
 * @param firstPhase for each state its first phase, then the number of phases
 */
public record Schedule(int[] firstPhase, int[] fromStepsLeft, int[] choice) {
    public static final int MAX_PHASES = 100_000_000;
    public static final int NO_CHOICE = -1;

    /** The same choices at all times. */
    public static Schedule stationary(int[] choices) {
        int[] first = new int[choices.length + 1];
        int[] from = new int[choices.length];
        Arrays.setAll(first, state -> state);
        Arrays.fill(from, 1);
        return new Schedule(first, from, choices);
    }

    /** The choice in a state, or {@link #NO_CHOICE}. */
    public int choiceAt(int state, int stepsLeft) {
        int found = Arrays.binarySearch(fromStepsLeft, firstPhase[state], firstPhase[state + 1], stepsLeft);
        int phase = found >= 0 ? found : -found - 2;
        return phase < firstPhase[state] ? NO_CHOICE : choice[phase];
    }

    /** Collects phases; those of one state must come in ascending order. */
    public static final class Builder {
        private final int[] counts;
        private final IntArrayList states = new IntArrayList();
        private final IntArrayList steps = new IntArrayList();
        private final IntArrayList choices = new IntArrayList();

        public Builder(int stateCount) {
            counts = new int[stateCount + 1];
        }

        public void add(int state, int fromStepsLeft, int choice) {
            if (states.size() == MAX_PHASES) {
                throw new BadInputException("the policy changes its action more often than the limit of " + MAX_PHASES);
            }
            counts[state]++;
            states.add(state);
            steps.add(fromStepsLeft);
            choices.add(choice);
        }

        public Schedule build() {
            int[] first = counts.clone();
            Arrays.parallelPrefix(first, Integer::sum);
            Schedule schedule = new Schedule(first, new int[states.size()], new int[states.size()]);
            for (int i = states.size() - 1; i >= 0; i--) {
                int phase = --first[states.getInt(i)];
                schedule.fromStepsLeft[phase] = steps.getInt(i);
                schedule.choice[phase] = choices.getInt(i);
            }
            return schedule;
        }
    }
}
