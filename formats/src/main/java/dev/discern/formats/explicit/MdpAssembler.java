package dev.discern.formats.explicit;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.MultiMdpBuilder;
import java.util.Arrays;
import java.util.List;

/** Makes a validated MDP of choices that come in the order of their states. A state that has none gets a loop. */
final class MdpAssembler {
    static final int UNKNOWN = -1;

    /** A header is believed only this far until rows bear it out. */
    private static final int TRUSTED = 1 << 23;

    private static final int UNTOLD = 1 << 12;

    /** What a header declares, or {@link #UNKNOWN}. Loops that are added do not count. */
    record Counts(int states, int choices, int transitions) {}

    private final Counts declared;
    private int[] firstChoice;
    private int[] firstEdge;
    private int[] actionOf;
    private int[] successor;
    private double[] probability;
    private int state = -1;
    private int choices;
    private int edges;
    private int loops;
    private int rows;
    private int highest;
    private long highestLine;
    private long choiceLine;
    private boolean open;
    private boolean ascending;

    MdpAssembler(Counts declared, long line) {
        if (Math.max(declared.states, Math.max(declared.choices, declared.transitions))
                > MultiMdpBuilder.MAX_TRANSITIONS) {
            throw tooLarge(line);
        }
        this.declared = declared;
        firstChoice = new int[room(declared.states) + 1];
        firstEdge = new int[room(declared.choices) + 1];
        actionOf = new int[room(declared.choices)];
        successor = new int[room(declared.transitions)];
        probability = new double[successor.length];
    }

    /** The state of the latest choice, or -1. */
    int state() {
        return state;
    }

    /** The number of the latest choice within its state. */
    int localChoice() {
        return choices - 1 - firstChoice[state];
    }

    int choiceCount() {
        return choices;
    }

    void beginChoice(int of, int action, long line) {
        endChoice();
        if (of != state) {
            if (of < state) {
                throw BadInputException.atLine(line, "state " + of + " comes after state " + state + "; sort by state");
            }
            requireState(of, line);
            absorbUpTo(of, line);
            beginState();
        }
        addChoice(action);
        choiceLine = line;
        open = true;
        ascending = true;
    }

    void add(int target, double chance, long line) {
        if (!(chance >= 0 && chance <= 1 + Mdp.MOST_ROUNDING)) {
            throw BadInputException.atLine(line, "probability " + chance + " is not from 0 to 1");
        }
        requireState(target, line);
        if (++rows > MultiMdpBuilder.MAX_TRANSITIONS) {
            throw tooLarge(line);
        }
        if (chance > 0) {
            ascending &= edges == firstEdge[choices - 1] || target > successor[edges - 1];
            addEdge(target, chance);
        }
    }

    /** Checks the counts, at the last line of the transitions, and gives all that was read. */
    Mdp finish(long line) {
        requireCount("transitions", rows, declared.transitions, line);
        requireCount("choices", choices - loops, declared.choices, line);
        endChoice();
        if (declared.states == UNKNOWN && highest > state) {
            throw BadInputException.atLine(
                    line,
                    "the file ends before state " + highest + ", which line " + highestLine
                            + " leads to; if it is not cut short, give that state a loop");
        }
        absorbUpTo(declared.states, line);
        if (state < 0) {
            throw BadInputException.atLine(line, "the model has no states");
        }
        firstChoice = fitted(firstChoice, state + 2);
        firstEdge = fitted(firstEdge, choices + 1);
        firstChoice[state + 1] = choices;
        firstEdge[choices] = edges;
        return new Mdp(
                new ChoiceGraph(firstChoice, firstEdge, fitted(successor, edges)),
                probability.length == edges ? probability : Arrays.copyOf(probability, edges));
    }

    ActionNames actions(Mdp mdp, List<String> names) {
        return new ActionNames(mdp.graph(), names, fitted(actionOf, choices));
    }

    private void requireState(int number, long line) {
        if (number > highest) {
            highest = number;
            highestLine = line;
        }
        if (number >= declared.states && declared.states != UNKNOWN) {
            throw BadInputException.atLine(
                    line, "there is no state " + number + ": the header declares " + declared.states + ", from 0");
        }
    }

    private static void requireCount(String what, int found, int declared, long line) {
        if (declared != UNKNOWN && found != declared) {
            throw BadInputException.atLine(
                    line,
                    "the header declares " + declared + " " + what + ", but there are " + found
                            + (found < declared ? "; the file may be cut short" : ""));
        }
    }

    private void endChoice() {
        if (!open) {
            return;
        }
        open = false;
        int first = firstEdge[choices - 1];
        if (!Mdp.normalise(probability, first, edges)) {
            throw choiceFault("the probabilities sum to "
                    + (float) Arrays.stream(probability, first, edges).sum() + ", not 1");
        }
        if (!ascending) {
            int[] sorted = Arrays.copyOfRange(successor, first, edges);
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] == sorted[i - 1]) {
                    throw choiceFault("the transition to state " + sorted[i] + " is listed twice");
                }
            }
        }
    }

    private BadInputException choiceFault(String cause) {
        return BadInputException.atLine(choiceLine, "state " + state + ", choice " + localChoice() + ": " + cause);
    }

    private void absorbUpTo(int next, long line) {
        if ((long) loops + next - state > (long) TRUSTED + rows) {
            throw BadInputException.atLine(line, "millions of states have no transitions; check the state numbers");
        }
        while (state + 1 < next) {
            beginState();
            addChoice(ActionNames.NONE);
            addEdge(state, 1);
            loops++;
        }
    }

    private void beginState() {
        if (++state + 1 >= firstChoice.length) {
            firstChoice = Arrays.copyOf(firstChoice, grown(state, declared.states) + 1);
        }
        firstChoice[state] = choices;
    }

    private void addChoice(int action) {
        if (choices == actionOf.length) {
            actionOf = Arrays.copyOf(actionOf, grown(choices, declared.choices));
            firstEdge = Arrays.copyOf(firstEdge, actionOf.length + 1);
        }
        actionOf[choices] = action;
        firstEdge[choices++] = edges;
    }

    private void addEdge(int target, double chance) {
        if (edges == successor.length) {
            successor = Arrays.copyOf(successor, grown(edges, declared.transitions));
            probability = Arrays.copyOf(probability, successor.length);
        }
        successor[edges] = target;
        probability[edges++] = chance;
    }

    private static int room(int declared) {
        return declared == UNKNOWN ? UNTOLD : Math.min(declared, TRUSTED);
    }

    private static int grown(int size, int declared) {
        return size < declared ? (int) Math.min(declared, 4L * size) : size + size / 2 + 1;
    }

    private static int[] fitted(int[] array, int length) {
        return array.length == length ? array : Arrays.copyOf(array, length);
    }

    private static BadInputException tooLarge(long line) {
        return BadInputException.atLine(
                line, "the model is larger than the limit of " + MultiMdpBuilder.MAX_TRANSITIONS + " transitions");
    }
}
