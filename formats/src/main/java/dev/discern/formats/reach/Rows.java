package dev.discern.formats.reach;

import dev.discern.engine.model.Names;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.table.Table;
import java.util.List;

/** Looks up the first two columns of a table, a state and an action, in a model. */
final class Rows {
    static final int STATE = 0;
    static final int ACTION = 1;

    private final Table table;
    private final LabelledMdp model;
    private Names actions = new Names();
    private int actionsOf = Names.ABSENT;

    Rows(Table table, LabelledMdp model) {
        this.table = table;
        this.model = model;
    }

    int state() {
        int state = model.states().indexOf(table.text(STATE));
        if (state == Names.ABSENT) {
            throw table.fault("the model has no state \"" + table.text(STATE) + "\"");
        }
        return state;
    }

    int choice(int state) {
        if (state != actionsOf) {
            actions = Names.of(List.of(model.actions().of(state)));
            actionsOf = state;
        }
        int index = actions.indexOf(table.text(ACTION));
        if (index == Names.ABSENT) {
            throw table.fault("state \"" + table.text(STATE) + "\" has no action \"" + table.text(ACTION)
                    + "\"; it has " + String.join(", ", model.actions().of(state)));
        }
        return model.mdp().graph().firstChoice()[state] + index;
    }
}
