package dev.discern.formats.model;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.table.Column;
import dev.discern.formats.table.Table;
import dev.discern.formats.table.TableWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** A model as CSV, one transition a row. It holds no settings. */
public final class ModelCsv {
    private static final int MODEL = 0;
    private static final int STATE = 1;
    private static final int ACTION = 2;
    private static final int NEXT = 3;
    private static final int PROBABILITY = 4;
    private static final List<Column> COLUMNS = List.of(
            Column.optional("model", "candidate"),
            Column.required("state"),
            Column.required("action"),
            Column.required("next", "next state"),
            Column.required("probability", "prob"));

    private ModelCsv() {}

    static Model read(InputStream in) throws IOException {
        Table table = Table.open(in, COLUMNS);
        MultiMdpBuilder builder = new MultiMdpBuilder();
        if (!table.has(MODEL)) {
            builder.candidates().add(Candidates.ONLY);
        }
        while (table.next()) {
            double probability = table.numberOrNaN(PROBABILITY);
            if (Double.isNaN(probability)) {
                String row = MultiMdpBuilder.describe(table.text(MODEL), table.text(STATE), table.text(ACTION));
                throw table.fault(row + ": probability \"" + table.text(PROBABILITY) + "\" is not a number");
            }
            int candidate = candidate(table, builder);
            int state = table.name(STATE, builder.states());
            if (probability != 0) {
                int action = table.name(ACTION, builder.actions());
                builder.add(candidate, state, action, table.name(NEXT, builder.states()), probability, table.line());
            }
        }
        try {
            return new Model(builder.build(), Settings.NONE);
        } catch (BadInputException e) {
            throw table.has(MODEL) ? e : e.because("with no column \"model\", all rows are one candidate's");
        }
    }

    public static void write(MultiMdp mdp, OutputStream out) throws IOException {
        try (TableWriter table =
                new TableWriter(out, COLUMNS.stream().map(Column::name).toArray(String[]::new))) {
            Transitions.list(mdp, table::row);
        }
    }

    private static int candidate(Table table, MultiMdpBuilder builder) {
        if (!table.has(MODEL)) {
            return 0;
        }
        boolean everyone = table.length(MODEL) == 1 && table.chars()[table.offset(MODEL)] == '*';
        return everyone ? MultiMdpBuilder.EVERYONE : table.name(MODEL, builder.candidates());
    }
}
