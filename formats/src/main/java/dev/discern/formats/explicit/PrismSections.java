package dev.discern.formats.explicit;

import dev.discern.engine.graph.ChoiceGraph;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the sections that follow the transitions in a .pexp file, and rewards, there or in files of their own. */
final class PrismSections {
    static final String UNNAMED = "reward";

    private static final Pattern HEADING =
            Pattern.compile("#\\s*(States|Labels|Reward structure(?: \"(.*)\")?|(?:State|Transition) rewards)");

    private PrismSections() {}

    static boolean isHeading(String comment) {
        return HEADING.matcher(comment).matches();
    }

    /** Moves to the next line of the section, past comments. At the next heading it stops before the line. */
    static boolean nextRow(Text text) throws IOException {
        while (text.nextLine()) {
            if (!text.isAt('#')) {
                return true;
            }
            if (isHeading(text.rest())) {
                text.unreadLine();
                return false;
            }
        }
        return false;
    }

    /** Moves to the first line of a file that is not a comment. */
    static void toFirstRow(Text text) throws IOException {
        while (text.nextLine()) {
            if (!text.isAt('#')) {
                return;
            }
        }
        throw text.fault("the file ends before its header");
    }

    /** Reads sections to the end. One with no heading holds rewards, which are called {@code unnamed}. */
    static void readAll(Text text, Draft draft, String unnamed) throws IOException {
        String reward = unnamed;
        while (text.nextLine()) {
            if (!text.isAt('#')) {
                readRewards(text, draft, reward);
                continue;
            }
            Matcher heading = HEADING.matcher(text.rest());
            String section = heading.matches() ? heading.group(1) : "";
            if (section.equals("States")) {
                draft.states = StateFile.read(text, draft, false);
            } else if (section.equals("Labels")) {
                LabelFile.read(text, draft);
            } else if (section.startsWith("Reward")) {
                reward = heading.group(2) == null ? unnamed : heading.group(2);
            }
        }
    }

    /** Adds rows of a state, perhaps a choice and a next state, and a reward, to each choice's expected reward. */
    private static void readRewards(Text text, Draft draft, String name) throws IOException {
        ChoiceGraph graph = draft.mdp.graph();
        if (text.integer("the number of states") != graph.stateCount()) {
            throw text.fault("these rewards are not for a model of " + graph.stateCount() + " states");
        }
        int declared = text.integer("the number of rewards");
        declared = text.hasWord() ? text.integer("the number of rewards") : declared;
        if (draft.rewards.size() >= ExplicitFiles.MAX_REWARDS && !draft.rewards.containsKey(name)) {
            throw text.fault("more reward structures than the limit of " + ExplicitFiles.MAX_REWARDS);
        }
        double[] rewards = draft.rewards.computeIfAbsent(name, any -> new double[graph.choiceCount()]);
        int rows = 0;
        for (int edge = 0; nextRow(text); rows++) {
            edge = addReward(text, draft, rewards, edge);
        }
        if (rows != declared) {
            throw text.fault("the header declares " + declared + " rewards, but there are " + rows);
        }
    }

    /** Gives the edge that it found. Rows mostly come in order, so it looks from the last one on. */
    private static int addReward(Text text, Draft draft, double[] rewards, int last) {
        ChoiceGraph graph = draft.mdp.graph();
        int state = draft.state(text);
        double[] numbers = new double[3];
        int count = 0;
        do {
            numbers[count++] = text.number("a reward");
        } while (count < numbers.length && text.hasWord());
        text.requireEnd();
        int first = graph.firstChoice()[state];
        int end = graph.firstChoice()[state + 1];
        if (count == 1) {
            for (int choice = first; choice < end; choice++) {
                rewards[choice] += numbers[0];
            }
            return last;
        }
        double choice = count == 2 ? first : first + numbers[0];
        boolean exists = choice >= first && choice < end && choice == Math.rint(choice);
        int from = exists ? graph.firstEdge()[(int) choice] : 0;
        int degree = exists ? graph.firstEdge()[(int) choice + 1] - from : 0;
        int skipped = last >= from && last < from + degree ? last - from : 0;
        for (int i = 0; i < degree; i++) {
            int edge = from + (skipped + i) % degree;
            if (graph.successor()[edge] == numbers[count - 2]) {
                rewards[(int) choice] += draft.mdp.probability()[edge] * numbers[count - 1];
                return edge;
            }
        }
        throw text.fault("the model has no such transition");
    }
}
