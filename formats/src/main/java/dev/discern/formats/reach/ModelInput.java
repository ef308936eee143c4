package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.formats.Source;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.explicit.ExplicitFiles;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.job.Inputs;
import dev.discern.formats.policy.Policies;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * A model in any format, kept as it came so that a large one is not copied: Discern's own, or one explicit MDP.
 *
 * @param own null exactly if {@code single} is not
 */
public record ModelInput(@Nullable Model own, @Nullable LabelledMdp single) {
    private static final List<String> EXPLICIT_ROLES = List.of(
            ExplicitFiles.LABELS, ExplicitFiles.STATES, ExplicitFiles.STATE_REWARDS, ExplicitFiles.TRANSITION_REWARDS);

    public static ModelInput read(Inputs inputs) throws IOException {
        return inputs.required(Inputs.MODEL).read(ModelInput::begin).apply(inputs);
    }

    /** One candidate, which need not be named if it is the only one. */
    public LabelledMdp candidate(@Nullable String name) {
        if (own != null) {
            return Candidates.extract(own, name);
        }
        if (name != null && !name.equals(Candidates.ONLY)) {
            throw new BadInputException("candidate: this file holds a single MDP, so there is none to choose");
        }
        return Objects.requireNonNull(single);
    }

    public Model model() {
        return own != null ? own : Candidates.combine(Map.of(Candidates.ONLY, candidate(null)));
    }

    /** The other files are read afterwards, so that a complaint about one does not name the model's too. */
    private static IOFunction<Inputs, ModelInput> begin(InputStream in) throws IOException {
        if (ExplicitFiles.matches(Source.peek(in, ExplicitFiles.HEAD_BYTES))) {
            IOFunction<Inputs, LabelledMdp> rest = ExplicitFiles.begin(in);
            return inputs -> new ModelInput(null, rest.apply(inputs));
        }
        Model model = Policies.model(in);
        return inputs -> {
            for (String role : EXPLICIT_ROLES) {
                inputs.optional(role).ifPresent(source -> {
                    throw new BadInputException("this goes only with a PRISM or Storm model").in(source.name());
                });
            }
            return new ModelInput(model, null);
        };
    }
}
