package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.Mdp;

/** Collects transitions in any order, and makes a validated {@link MultiMdp} of them. A line of 0 means none. */
public final class MultiMdpBuilder {
    /** In place of a candidate's name: all that have no row of their own for this state and action. */
    public static final String WILDCARD = "*";

    /** The index that stands for {@link #WILDCARD}. */
    public static final int EVERYONE = Listing.EVERYONE;

    public static final int MAX_TRANSITIONS = 250_000_000;
    public static final int MAX_ACTIONS = 1_000_000;

    private final Names candidates = new Names();
    private final Names states = new Names();
    private final Names actions = new Names();
    private final Listing listing = new Listing();

    /** The names behind the indices that {@link #add(int, int, int, int, double, long)} takes; add to them freely. */
    public Names candidates() {
        return candidates;
    }

    public Names states() {
        return states;
    }

    public Names actions() {
        return actions;
    }

    public MultiMdpBuilder add(String candidate, String state, String action, String next, double probability) {
        return add(candidate, state, action, next, probability, 0);
    }

    public MultiMdpBuilder add(
            String candidate, String state, String action, String next, double probability, long line) {
        int candidateIndex = candidate.equals(WILDCARD) ? EVERYONE : candidates.addChecked(candidate, "model", line);
        int stateIndex = states.addChecked(state, "state", line);
        if (probability == 0) {
            // An absent transition brings no action or next state into being.
            return this;
        }
        int actionIndex = actions.addChecked(action, "action", line);
        return add(candidateIndex, stateIndex, actionIndex, states.addChecked(next, "next", line), probability, line);
    }

    public MultiMdpBuilder add(int candidate, int state, int action, int next, double probability, long line) {
        requireRoom(line);
        if (!(probability >= 0) || probability > 1 + Mdp.MOST_ROUNDING) {
            throw BadInputException.atLine(
                    line, describe(candidate, state, action) + ": probability " + probability + " is not from 0 to 1");
        }
        if (probability > 0) {
            listing.add(candidate, state, action, next, probability, line);
        }
        return this;
    }

    /** Names a row in a complaint. */
    public static String describe(String candidate, String state, String action) {
        return "candidate \"" + candidate + "\", state \"" + state + "\", action \"" + action + "\"";
    }

    String describe(int candidate, int state, int action) {
        return describe(
                candidate == EVERYONE ? WILDCARD : candidates.name(candidate),
                states.name(state),
                actions.name(action));
    }

    public MultiMdp build() {
        Assembly assembly = assembly();
        assembly.refuseMisspeltStates();
        return assembly.assemble();
    }

    /** For a part of the user's data, in which a state may lack rows by chance. */
    public MultiMdp buildPart() {
        return assembly().assemble();
    }

    private Assembly assembly() {
        requireRoom(0);
        if (listing.runCount() == 0) {
            throw new BadInputException("the model has no transitions");
        }
        if (candidates.size() == 0) {
            throw new BadInputException("every row is for \"*\", so the model names no candidate");
        }
        return new Assembly(this, listing);
    }

    private void requireRoom(long line) {
        if (candidates.size() > CandidateSet.CAPACITY) {
            throw BadInputException.atLine(line, "more candidates than the limit of " + CandidateSet.CAPACITY);
        }
        if (actions.size() > MAX_ACTIONS) {
            throw BadInputException.atLine(line, "more actions than the limit of " + MAX_ACTIONS);
        }
        if (listing.entryCount() > MAX_TRANSITIONS) {
            throw BadInputException.atLine(line, "more transitions than the limit of " + MAX_TRANSITIONS);
        }
    }
}
