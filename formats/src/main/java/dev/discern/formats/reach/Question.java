package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.Reachability;
import dev.discern.engine.model.Start;
import dev.discern.engine.reach.Objective;
import dev.discern.engine.reach.Problem;
import dev.discern.formats.Source;
import dev.discern.formats.explicit.ActionNames;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.job.Inputs;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A user's files and options, read and turned into a problem for the engine. */
public record Question(ReachOptions options, LabelledMdp model, Problem problem, Start start) {
    /** The role of a table of rewards. */
    public static final String REWARDS = "rewards";

    public static Question read(Inputs inputs, ReachOptions options) throws IOException {
        options.check();
        SystemOptions system = options.system();
        if (system != null) {
            if (inputs.optional(Inputs.MODEL).isPresent()) {
                throw new BadInputException("give a model or a linear Gaussian system, not both");
            }
            LabelledMdp grid = system.model(options.targetNames(), options.initial());
            StateSets sets = new StateSets(grid, "system");
            BitSet target = sets.union(List.of(SystemOptions.TARGET));
            BitSet outside = sets.union(List.of(Candidates.FORBIDDEN));
            Problem problem = new Problem(grid.mdp(), target, outside, objective(inputs, options, grid));
            return new Question(options, grid, problem, grid.start());
        }
        ModelInput input = ModelInput.read(inputs);
        LabelledMdp model = input.candidate(options.candidate());
        BitSet target = new StateSets(model, "target").union(options.targetNames());
        BitSet avoid = options.avoid() == null && input.own() != null
                ? input.own().avoid()
                : new StateSets(model, "avoid").union(options.avoidNames());
        if (options.objectiveName() == ObjectiveName.SAFETY && options.avoid() == null && avoid.isEmpty()) {
            throw new BadInputException("avoid: name the labels or states to stay out of");
        }
        Start start = options.initial() == null
                ? model.start()
                : LabelledMdp.startAt(new StateSets(model, "initial").single(options.initial()));
        return new Question(
                options, model, new Problem(model.mdp(), target, avoid, objective(inputs, options, model)), start);
    }

    /** Whether a policy has anything to say in a state. */
    boolean actsIn(int state) {
        int first = model.mdp().graph().firstChoice()[state];
        boolean single = model.mdp().graph().firstChoice()[state + 1] == first + 1;
        if (problem.target().get(state) || problem.avoid().get(state)) {
            return options.objectiveName() == ObjectiveName.REWARD && !single;
        }
        // The loop of an absorbing state is not an action of the user's.
        return !(single && model.states().names() != null && model.actions().actionOf()[first] == ActionNames.NONE);
    }

    /** The states that these choices can come to from the start, before the process stops. */
    BitSet visited(BitSet choices) {
        BitSet from = new BitSet();
        Arrays.stream(start.states()).forEach(from::set);
        BitSet moving = model.mdp().graph().choicesOutside(problem.stops());
        moving.and(choices);
        return Reachability.from(model.mdp().graph(), moving, from);
    }

    /** A name as a table's cell. A system's are numbers, whose minus sign must not be guarded as a formula. */
    Object cell(String name) {
        boolean number = options.system() != null && !name.isEmpty() && !Character.isLetter(name.charAt(0));
        return number ? new BigDecimal(name) : name;
    }

    private static Objective objective(Inputs inputs, ReachOptions options, LabelledMdp model) throws IOException {
        Optional<Source> table = inputs.optional(REWARDS);
        if (table.isPresent() && (options.objectiveName() != ObjectiveName.REWARD || options.reward() != null)) {
            throw new BadInputException(
                    "rewards: a table of them goes with the objective reward, and no reward's name");
        }
        double[] listed = table.isPresent() ? table.get().read(in -> RewardTable.read(in, model)) : null;
        return options.objectiveName()
                .objective(
                        options.discount(),
                        options.gamma(),
                        () -> listed != null ? listed : RewardTable.named(model, options.reward()));
    }
}
