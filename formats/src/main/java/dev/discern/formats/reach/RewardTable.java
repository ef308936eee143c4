package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.table.Column;
import dev.discern.formats.table.Table;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rewards as a table of state, action and reward. A row with no action is for each action that has no row. */
final class RewardTable {
    private static final int REWARD = 2;
    private static final List<Column> COLUMNS =
            List.of(Column.required("state"), Column.optional("action"), Column.required("reward"));

    private RewardTable() {}

    static double[] read(InputStream in, LabelledMdp model) throws IOException {
        ChoiceGraph graph = model.mdp().graph();
        double[] rewards = new double[graph.choiceCount()];
        BitSet listedChoices = new BitSet();
        BitSet listedStates = new BitSet();
        Table table = Table.open(in, COLUMNS);
        Rows rows = new Rows(table, model);
        while (table.next()) {
            int state = rows.state();
            double reward = table.number(REWARD);
            if (reward < 0) {
                throw table.fault("a reward must not be negative");
            }
            boolean whole =
                    table.isEmpty(Rows.ACTION) || table.text(Rows.ACTION).equals("*");
            int from = whole ? graph.firstChoice()[state] : rows.choice(state);
            if (whole ? listedStates.get(state) : listedChoices.get(from)) {
                throw table.fault("this reward is listed twice");
            }
            for (int choice = from; choice < (whole ? graph.firstChoice()[state + 1] : from + 1); choice++) {
                rewards[choice] = listedChoices.get(choice) ? rewards[choice] : reward;
            }
            (whole ? listedStates : listedChoices).set(whole ? state : from);
        }
        if (listedStates.isEmpty() && listedChoices.isEmpty()) {
            throw new BadInputException("the table has no rows");
        }
        return rewards;
    }

    /** One of the model's own reward structures, which need not be named if it is the only one. */
    static double[] named(LabelledMdp model, @Nullable String name) {
        Map<String, double[]> all = model.rewards();
        double[] rewards =
                name == null && all.size() == 1 ? all.values().iterator().next() : all.get(String.valueOf(name));
        if (rewards == null) {
            throw new BadInputException(
                    all.isEmpty()
                            ? "rewards: the model has none, so give a table of them"
                            : "reward: name one of " + String.join(", ", all.keySet()));
        }
        return rewards;
    }
}
