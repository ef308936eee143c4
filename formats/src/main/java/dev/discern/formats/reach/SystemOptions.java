package dev.discern.formats.reach;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.Mdp;
import dev.discern.engine.model.Names;
import dev.discern.engine.model.Position;
import dev.discern.engine.reach.gaussian.Gridding;
import dev.discern.engine.reach.gaussian.LinearSystem;
import dev.discern.engine.reach.gaussian.Span;
import dev.discern.formats.explicit.ActionNames;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.explicit.LabelledMdp;
import dev.discern.formats.explicit.StateNames;
import dev.discern.formats.table.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The system x' = a x + b u + c + sigma w and its grid. What is left out is as in the paper's example.
 *
 * @param controls an interval, as in -1:1
 * @param safe intervals, separated by commas
 * @param actions how many evenly spaced controls to try
 */
public record SystemOptions(
        @Nullable Double a,
        @Nullable Double b,
        @Nullable Double c,
        @Nullable Double sigma,
        @Nullable String controls,
        @Nullable String safe,
        @Nullable Integer cells,
        @Nullable Integer actions) {
    static final String TARGET = "target";

    private static final int DEFAULT_CELLS = 200;
    private static final int DEFAULT_ACTIONS = 41;
    private static final MathContext SHOWN = new MathContext(14);

    Gridding gridding(List<String> target) {
        LinearSystem system = new LinearSystem(
                requireNonNullElse(a, 1.0),
                requireNonNullElse(b, 1.0),
                requireNonNullElse(c, 0.0),
                requireNonNullElse(sigma, 1.0),
                span(requireNonNullElse(controls, "-1:1"), "controls"),
                spans(requireNonNullElse(safe, "-3:3"), "safe"),
                target.isEmpty() ? List.of() : spans(String.join(",", target), TARGET));
        return new Gridding(
                system, requireNonNullElse(cells, DEFAULT_CELLS), requireNonNullElse(actions, DEFAULT_ACTIONS));
    }

    /** The gridded model: a state's name is its point, and an action's its control. */
    LabelledMdp model(List<String> target, @Nullable String initial) {
        Gridding gridding = gridding(target);
        int start = gridding.startAt(start(initial));
        Mdp mdp = gridding.mdp();
        double[] points = gridding.points();
        Names names = Names.of(List.of(TARGET, "outside"));
        for (double point : points) {
            names.add(names.indexOf(name(point)) == Names.ABSENT ? name(point) : new BigDecimal(point).toString());
        }
        if (names.size() < mdp.graph().stateCount()) {
            throw new BadInputException("cells: they are too narrow to tell apart");
        }
        List<String> controlNames =
                Arrays.stream(gridding.controls()).mapToObj(SystemOptions::name).toList();
        int[] actionOf = new int[mdp.graph().choiceCount()];
        int first = Gridding.FIRST_POINT;
        Arrays.setAll(actionOf, choice -> choice < first ? ActionNames.NONE : (choice - first) % controlNames.size());
        return new LabelledMdp(
                mdp,
                new StateNames(
                        names.size(), names, state -> state < first ? null : new Position(points[state - first], 0)),
                new ActionNames(mdp.graph(), controlNames, actionOf),
                Map.of(TARGET, only(Gridding.TARGET), Candidates.FORBIDDEN, only(Gridding.OUTSIDE)),
                Map.of(),
                LabelledMdp.startAt(start));
    }

    static double start(@Nullable String initial) {
        if (initial == null) {
            throw new BadInputException("initial: say at which x the system starts");
        }
        return number(initial, "initial");
    }

    private static BitSet only(int state) {
        BitSet set = new BitSet();
        set.set(state);
        return set;
    }

    private static String name(double value) {
        return new BigDecimal(value, SHOWN).stripTrailingZeros().toPlainString();
    }

    private static List<Span> spans(String text, String option) {
        return Arrays.stream(text.split(",", -1))
                .map(item -> span(item, option))
                .toList();
    }

    /** An end that is left out is infinite. */
    private static Span span(String text, String option) {
        String[] ends = text.split(":", -1);
        if (ends.length != 2) {
            throw new BadInputException(option + ": expected an interval such as -1:1.5, not \"" + text + "\"");
        }
        return new Span(
                ends[0].isBlank() ? Double.NEGATIVE_INFINITY : number(ends[0], option),
                ends[1].isBlank() ? Double.POSITIVE_INFINITY : number(ends[1], option));
    }

    private static double number(String text, String option) {
        double number = Numbers.parse(text.strip());
        if (!(Math.abs(number) < 1e100)) {
            throw new BadInputException(option + ": \"" + text + "\" is not a number of a size below 1e100");
        }
        return number;
    }
}
