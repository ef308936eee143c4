package dev.discern.formats.reach;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Position;
import dev.discern.engine.reach.Audit;
import dev.discern.engine.reach.Auditor;
import dev.discern.engine.reach.Horizon;
import dev.discern.engine.reach.HorizonAuditor;
import dev.discern.engine.reach.Limits;
import dev.discern.engine.reach.ReachAvoid;
import dev.discern.engine.reach.Schedule;
import dev.discern.engine.reach.Solution;
import dev.discern.formats.Source;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.table.TableWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A solved question.
 *
 * @param schedule the whole policy for a horizon, kept only if the options ask for the policy table
 * @param audit of the user's policy, if one was given
 */
public record Answer(
        Question question,
        Solution solution,
        @Nullable Schedule schedule,
        @Nullable AuditReport audit) {
    /** The role of a policy to audit. */
    public static final String POLICY = "policy";

    public static Answer solve(Question question, Inputs inputs, Progress progress) throws IOException {
        Limits limits = question.options().limits(progress);
        Integer horizon = question.options().horizon();
        Optional<Source> given = inputs.optional(POLICY);
        AuditReport audit = given.isPresent() ? audit(question, given.get(), limits) : null;
        if (horizon != null && question.options().artefact() == ReachOptions.Table.POLICY) {
            Schedule.Builder schedule = new Schedule.Builder(question.model().stateCount());
            Solution solution = Horizon.solve(question.problem(), horizon, limits, schedule);
            return new Answer(question, solution, schedule.build(), audit);
        }
        if (audit != null) {
            return new Answer(question, audit.audit().optimum(), null, audit);
        }
        Solution solution = horizon == null
                ? ReachAvoid.solve(question.problem(), limits)
                : Horizon.solve(question.problem(), horizon, limits, null);
        return new Answer(question, solution, null, null);
    }

    public ReachReport report() {
        return new ReachReport(this);
    }

    /** The worse of the optimum's status and the audited policy's. */
    public Solution.Status status() {
        return audit != null && solution.status() == Solution.Status.CONVERGED
                ? audit.audit().value().status()
                : solution.status();
    }

    public void writePolicy(OutputStream out) throws IOException {
        Schedule policy = question.options().horizon() == null
                ? Schedule.stationary(solution.choice())
                : Objects.requireNonNull(schedule);
        new PolicyTable(question).write(policy, out);
    }

    /** Each state's best first action and its interval, and its position if the model has any. */
    public void writeValues(OutputStream out) throws IOException {
        LabelledMdp model = question.model();
        IntFunction<@Nullable Position> positions = model.states().positions();
        String[] header = {"state", "action", "lower", "upper", "x", "y"};
        int width = positions == null ? header.length - 2 : header.length;
        try (TableWriter table = new TableWriter(out, Arrays.copyOf(header, width))) {
            for (int state = 0; state < model.stateCount(); state++) {
                Position position = positions == null ? null : positions.apply(state);
                Object[] row = {
                    question.cell(model.states().name(state)),
                    question.cell(Objects.requireNonNullElse(action(state), "")),
                    solution.lower()[state],
                    solution.upper()[state],
                    position == null ? "" : position.x(),
                    position == null ? "" : position.y()
                };
                table.row(Arrays.copyOf(row, width));
            }
        }
    }

    /** The best first action in a state, if there is anything to do. */
    @Nullable
    String action(int state) {
        boolean acts =
                question.actsIn(state) && !Objects.equals(question.options().horizon(), 0);
        return acts ? question.model().actions().name(state, solution.choice()[state]) : null;
    }

    private static AuditReport audit(Question question, Source table, Limits limits) throws IOException {
        Schedule policy = table.read(new PolicyTable(question)::read);
        Integer horizon = question.options().horizon();
        if (horizon != null) {
            return new AuditReport(question, policy, HorizonAuditor.audit(question.problem(), horizon, policy, limits));
        }
        int[] choices = new int[question.model().stateCount()];
        Arrays.setAll(choices, state -> policy.choiceAt(state, 1));
        Audit audit = Auditor.audit(question.problem(), choices, limits);
        return new AuditReport(question, policy, audit);
    }
}
