package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.Schedule;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.table.Column;
import dev.discern.formats.table.Table;
import dev.discern.formats.table.TableWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A policy as a table of state and action; with a horizon, also the range of steps left in which each row applies. */
final class PolicyTable {
    private static final int FROM = 2;
    private static final int TO = 3;
    private static final int EXACTLY = 4;
    private static final List<Column> COLUMNS = List.of(
            Column.required("state"),
            Column.required("action"),
            Column.optional("from_steps_left"),
            Column.optional("to_steps_left"),
            Column.optional("steps_left"));

    private record Phase(int state, int from, int to, int choice, long line) {}

    private final Question question;
    private final LabelledMdp model;
    private final @Nullable Integer horizon;

    PolicyTable(Question question) {
        this.question = question;
        model = question.model();
        horizon = question.options().horizon();
    }

    void write(Schedule policy, OutputStream out) throws IOException {
        String[] header = COLUMNS.stream()
                .limit(horizon == null ? FROM : EXACTLY)
                .map(Column::name)
                .toArray(String[]::new);
        try (TableWriter table = new TableWriter(out, header)) {
            for (int state = 0; state < model.stateCount(); state++) {
                int end = question.actsIn(state) ? policy.firstPhase()[state + 1] : 0;
                for (int phase = policy.firstPhase()[state]; phase < end; phase++) {
                    Object name = question.cell(model.states().name(state));
                    Object action = question.cell(model.actions().name(state, policy.choice()[phase]));
                    if (horizon == null) {
                        table.row(name, action);
                    } else {
                        int to = phase + 1 < end ? policy.fromStepsLeft()[phase + 1] - 1 : horizon;
                        table.row(name, action, policy.fromStepsLeft()[phase], to);
                    }
                }
            }
        }
    }

    /** A state may be left out if it has nothing to choose, or the policy never takes the process there. */
    Schedule read(InputStream in) throws IOException {
        List<Phase> phases = phases(Table.open(in, COLUMNS));
        phases.sort(Comparator.comparingInt(Phase::state).thenComparingInt(Phase::from));
        Schedule.Builder builder = new Schedule.Builder(model.stateCount());
        for (int i = 0; i < phases.size(); i++) {
            Phase phase = phases.get(i);
            int due = i > 0 && phases.get(i - 1).state == phase.state ? phases.get(i - 1).to + 1 : 1;
            boolean last = i + 1 == phases.size() || phases.get(i + 1).state != phase.state;
            String state = "state \"" + model.states().name(phase.state) + "\"";
            if (phase.from < due) {
                throw BadInputException.atLine(phase.line, state + " has an action already");
            }
            if (phase.from > due || (last && horizon != null && phase.to < horizon)) {
                int missing = phase.from > due ? due : phase.to + 1;
                throw BadInputException.atLine(phase.line, state + " has no action for " + missing + " steps left");
            }
            builder.add(phase.state, phase.from, phase.choice);
        }
        Schedule policy = builder.build();
        requireComplete(policy);
        return policy;
    }

    private List<Phase> phases(Table table) throws IOException {
        if (horizon == null && (table.has(FROM) || table.has(TO) || table.has(EXACTLY))) {
            throw new BadInputException("this policy depends on the steps left, so give the horizon too");
        }
        Rows rows = new Rows(table, model);
        List<Phase> phases = new ArrayList<>();
        while (table.next()) {
            int state = rows.state();
            if (question.actsIn(state) && !table.isEmpty(Rows.ACTION)) {
                int from = steps(table, FROM, steps(table, EXACTLY, 1));
                int to = steps(table, TO, steps(table, EXACTLY, Integer.MAX_VALUE - 1));
                phases.add(new Phase(state, from, to, rows.choice(state), table.line()));
            }
        }
        return phases;
    }

    private static int steps(Table table, int column, int otherwise) {
        double steps = table.isEmpty(column) ? otherwise : table.number(column);
        if (steps < 1 || steps >= Integer.MAX_VALUE || steps != Math.rint(steps)) {
            throw table.fault("the steps left must be a whole number from 1, not " + table.text(column));
        }
        return (int) steps;
    }

    /** The choices that a policy lists, and those of the states that have no other. */
    static BitSet played(Schedule policy, ChoiceGraph graph) {
        BitSet played = new BitSet();
        Arrays.stream(policy.choice()).forEach(played::set);
        for (int state = 0; state < graph.stateCount(); state++) {
            if (graph.firstChoice()[state + 1] - graph.firstChoice()[state] == 1) {
                played.set(graph.firstChoice()[state]);
            }
        }
        return played;
    }

    private void requireComplete(Schedule policy) {
        ChoiceGraph graph = model.mdp().graph();
        BitSet played = played(policy, graph);
        OptionalInt open = question.visited(played).stream()
                .filter(state -> question.actsIn(state) && graph.firstOf(state, played) < 0)
                .findFirst();
        if (open.isPresent()) {
            throw new BadInputException("the policy can come to state \""
                    + model.states().name(open.getAsInt()) + "\", but has no action for it");
        }
    }
}
