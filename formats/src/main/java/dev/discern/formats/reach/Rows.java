package dev.discern.formats.reach;

import dev.discern.engine.model.Names;
import dev.discern.formats.explicit.ActionNames;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.table.Table;

/** Looks up the first two columns of a table, a state and an action, in a model. */
record Rows(Table table, LabelledMdp model) {
    static final int STATE = 0;
    static final int ACTION = 1;

    int state() {
        int state = model.states().indexOf(table.text(STATE));
        if (state == Names.ABSENT) {
            throw table.fault("the model has no state \"" + table.text(STATE) + "\"");
        }
        return state;
    }

    int choice(int state) {
        int choice = model.actions().choiceOf(state, table.text(ACTION));
        if (choice == ActionNames.NONE) {
            throw table.fault("state \"" + table.text(STATE) + "\" has no action \"" + table.text(ACTION)
                    + "\"; it has " + String.join(", ", model.actions().of(state)));
        }
        return choice;
    }
}
