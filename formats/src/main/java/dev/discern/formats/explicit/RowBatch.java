package dev.discern.formats.explicit;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import java.io.IOException;
import java.util.Arrays;

/** The transition rows of one run of lines, parsed on any thread and handed on in order. It can be used again. */
final class RowBatch {
    private static final int STATE = 0;
    private static final int CHOICE = 1;
    private static final int TARGET = 2;
    private static final int ACTION = 3;
    private static final int LINE = 4;
    private static final int FIELDS = 5;

    private final boolean chain;
    private final Vocabulary actions = new Vocabulary();
    private int[] fields = new int[FIELDS << 10];
    private double[] probabilities = new double[1 << 10];
    private int[] sharedAction = {};
    private int count;
    private long lines;
    private Chunk remainder = Chunk.EMPTY;

    RowBatch(boolean chain) {
        this.chain = chain;
    }

    /** Parses up to the end of the run or the heading of another section. */
    void parse(Chunk chunk, long linesBefore) throws IOException {
        Text text = new Text(chunk, linesBefore);
        count = 0;
        while (text.nextLine()) {
            if (!text.isAt('#')) {
                parseRow(text, (int) (text.line() - linesBefore));
            } else if (PrismSections.isHeading(text.rest())) {
                text.unreadLine();
                break;
            }
        }
        lines = text.line() - linesBefore;
        remainder = text.remainder();
    }

    long lines() {
        return lines;
    }

    /** What follows the rows in the run: empty unless another section starts. */
    Chunk remainder() {
        return remainder;
    }

    void feed(MdpAssembler assembler, Names allActions, long linesBefore) {
        int known = sharedAction.length;
        sharedAction = Arrays.copyOf(sharedAction, actions.names().size());
        for (int action = known; action < sharedAction.length; action++) {
            sharedAction[action] = allActions.add(actions.names().name(action));
        }
        for (int row = 0; row < count; row++) {
            feedRow(assembler, row, linesBefore);
        }
    }

    private void feedRow(MdpAssembler assembler, int row, long linesBefore) {
        int at = FIELDS * row;
        int state = fields[at + STATE];
        int choice = fields[at + CHOICE];
        long line = linesBefore + fields[at + LINE];
        int current = state == assembler.state() ? assembler.localChoice() : -1;
        if (choice != current) {
            int action = fields[at + ACTION];
            assembler.beginChoice(state, action == ActionNames.NONE ? action : sharedAction[action], line);
            if (choice != current + 1) {
                throw BadInputException.atLine(
                        line,
                        "state " + state + " has choice " + choice + " where choice " + (current + 1) + " is due");
            }
        }
        assembler.add(fields[at + TARGET], probabilities[row], line);
    }

    private void parseRow(Text text, int line) {
        if (count == probabilities.length) {
            probabilities = Arrays.copyOf(probabilities, 2 * count);
            fields = Arrays.copyOf(fields, 2 * count * FIELDS);
        }
        int at = FIELDS * count;
        fields[at + STATE] = text.integer("a state's number");
        fields[at + CHOICE] = chain ? 0 : text.integer("a choice's number");
        fields[at + TARGET] = text.integer("the next state's number");
        probabilities[count++] = text.number("a probability");
        int action = text.hasWord() ? actions.read(text, "action") : ActionNames.NONE;
        // The rows of a chain's state may have different actions, and there is nothing to choose.
        fields[at + ACTION] = chain ? ActionNames.NONE : action;
        fields[at + LINE] = line;
        text.requireEnd();
    }
}
