package dev.discern.formats.bounds;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.bounds.ErrorBounds;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Names;
import dev.discern.engine.model.Settings;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Source;
import dev.discern.formats.policy.Policies;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Bounds on the error of the likeliest candidate under the paper's policy. Each curve starts at 0 transitions.
 *
 * @param decay the factor by which the upper bound shrinks at each transition in the long run
 * @param horizonForError the fewest transitions after which the upper bound is within {@code error}; null if never
 */
public record BoundsReport(
        boolean detectable,
        double error,
        @Nullable Integer horizonForError,
        double decay,
        double[] lower,
        double[] upper,
        List<PairReport> pairs) {
    private static final long MAX_POINTS = 20_000_000;

    /** The Bhattacharyya coefficient of two candidates. */
    public record PairReport(List<String> candidates, double decay, double[] coefficients) {}

    public static BoundsReport of(Source file, BoundsOptions options, Progress progress) throws IOException {
        Model model = Policies.model(file, options.policyOptions());
        Names names = model.mdp().candidates();
        int horizon = options.shownHorizon();
        if ((long) horizon * names.size() * (names.size() - 1) / 2 > MAX_POINTS) {
            throw new BadInputException("the pairs' curves would have more than the limit of " + MAX_POINTS
                    + " points; shorten the horizon");
        }
        double[] truePrior = model.with(
                        Settings.builder().prior(options.truePrior()).build())
                .prior();
        Policy policy = Synthesis.of(model, Strategy.UNIFORM, progress);
        ErrorBounds bounds = new ErrorBounds(policy, truePrior, horizon, options.wantedError(), progress);
        OptionalInt needed = bounds.horizonForWantedError();
        return new BoundsReport(
                policy.detectable(),
                options.wantedError(),
                needed.isPresent() ? needed.getAsInt() : null,
                bounds.decay(),
                IntStream.rangeClosed(0, horizon).mapToDouble(bounds::lower).toArray(),
                IntStream.rangeClosed(0, horizon).mapToDouble(bounds::upper).toArray(),
                bounds.curves().stream()
                        .map(curve -> new PairReport(
                                List.of(names.name(curve.first()), names.name(curve.second())),
                                curve.decay(),
                                curve.coefficients()))
                        .toList());
    }
}
