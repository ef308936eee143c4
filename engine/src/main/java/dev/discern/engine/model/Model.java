package dev.discern.engine.model;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.BadInputException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Candidate MDPs with the user's settings, checked against them and turned into indices. Arrays are not to be changed. */
public final class Model {
    public static final double DEFAULT_THRESHOLD = 0.98;

    private static final double SUM_TOLERANCE = 0.011;
    private static final int NAMES_IN_MESSAGE = 12;

    private final MultiMdp mdp;
    private final Settings settings;
    private final double[] prior;
    private final Start start;
    private final Groups groups;
    private final double[] thresholds;
    private final BitSet avoid;
    private final double[] actionCosts;
    private final Site site;
    private final Endings endings;

    public Model(MultiMdp mdp, Settings settings) {
        this.mdp = mdp;
        this.settings = settings;
        prior = prior(mdp.candidates(), orEmpty(settings.prior()));
        start = start(mdp.states(), orEmpty(settings.initial()));
        groups = groups(mdp.candidates(), settings);
        thresholds = thresholds(groups, settings);
        actionCosts = positive(mdp.actions(), orEmpty(settings.costs()), 1, "costs", "action");
        orEmpty(settings.labels())
                .forEach((label, states) -> requireNonNullElse(states, List.<String>of())
                        .forEach(state -> find(mdp.states(), state, "label \"" + label + "\"", "state")));
        orEmpty(settings.positions()).forEach((state, position) -> {
            find(mdp.states(), state, "positions", "state");
            if (position == null || !Double.isFinite(position.x() + position.y())) {
                throw new BadInputException("positions: state \"" + state + "\" needs a finite x and y");
            }
        });
        avoid = statesNamed(requireNonNullElse(settings.avoid(), List.of()), "avoid");
        site = new Site(settings.grid(), orEmpty(settings.zones()));
        endings = Endings.of(mdp, orEmpty(settings.endings()));
    }

    /** The groups that a model of these candidates would have. */
    public static Groups groups(Names candidates, Settings settings) {
        return Groups.of(candidates, orEmpty(settings.groups()));
    }

    /** This model, with whatever {@code newer} says in place of its own settings. */
    public Model with(Settings newer) {
        return new Model(mdp, settings.overriddenBy(newer));
    }

    public MultiMdp mdp() {
        return mdp;
    }

    public Settings settings() {
        return settings;
    }

    /** By candidate; each is above 0. */
    public double[] prior() {
        return prior;
    }

    public Start start() {
        return start;
    }

    public Groups groups() {
        return groups;
    }

    /** The belief that a verdict for this group needs; 1 asks for proof. */
    public double threshold(int group) {
        return thresholds[group];
    }

    public Site site() {
        return site;
    }

    public Endings endings() {
        return endings;
    }

    /** The forbidden states. */
    public BitSet avoid() {
        return avoid;
    }

    /** What it costs to apply a choice; above 0. */
    public double cost(int choice) {
        int action = mdp.actionOf()[choice];
        return action == MultiMdp.NO_ACTION ? 1 : actionCosts[action];
    }

    /** The states that these labels or state names stand for; {@code setting} is what a complaint calls them. */
    public BitSet statesNamed(Collection<String> names, String setting) {
        BitSet states = new BitSet();
        for (String name : names) {
            List<String> labelled =
                    name == null ? null : orEmpty(settings.labels()).get(name);
            if (labelled == null) {
                states.set(find(mdp.states(), name, setting, "state or label"));
            } else {
                labelled.forEach(state -> states.set(mdp.states().indexOf(state)));
            }
        }
        return states;
    }

    /** The index of a name that a setting uses, or a complaint that lists some that exist. */
    public static int find(Names names, @Nullable String name, String setting, String kind) {
        int index = name == null ? Names.ABSENT : names.indexOf(name);
        if (index == Names.ABSENT) {
            StringBuilder known = new StringBuilder();
            for (int i = 0; i < Math.min(names.size(), NAMES_IN_MESSAGE); i++) {
                known.append(i == 0 ? "" : ", ").append(names.name(i));
            }
            throw new BadInputException(setting + ": the model has no " + kind + " \"" + name + "\"; it has " + known
                    + (names.size() > NAMES_IN_MESSAGE ? " and more" : ""));
        }
        return index;
    }

    /** Whether no choice matters any more: one group is left, and there is nothing to avoid. */
    public boolean isDecided(CandidateSet remaining) {
        if (!avoid().isEmpty()) {
            return false;
        }
        int[] groupOf = groups().groupOf();
        int group = -1;
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            if (remaining.contains(candidate)) {
                if (group >= 0 && group != groupOf[candidate]) {
                    return false;
                }
                group = groupOf[candidate];
            }
        }
        return true;
    }

    private static double[] prior(Names candidates, Map<String, Double> given) {
        double[] prior = positive(candidates, given, 0, "prior", "candidate");
        int others = prior.length - given.size();
        double sum = Arrays.stream(prior).sum();
        if (others == 0) {
            return normalised(prior, "prior");
        }
        if (sum > 1 - 1e-12) {
            throw new BadInputException("prior: the values given leave nothing for the other candidates");
        }
        return Arrays.stream(prior).map(p -> p > 0 ? p : (1 - sum) / others).toArray();
    }

    private static Start start(Names states, Map<String, Double> given) {
        if (given.isEmpty()) {
            return new Start(new int[] {0}, new double[] {1});
        }
        given.forEach((state, probability) -> {
            find(states, state, "initial", "state");
            if (probability == null || !(probability >= 0)) {
                throw new BadInputException("initial: state \"" + state + "\" needs a probability of 0 or more");
            }
        });
        List<Map.Entry<String, Double>> possible =
                given.entrySet().stream().filter(entry -> entry.getValue() > 0).toList();
        return new Start(
                possible.stream()
                        .mapToInt(entry -> states.indexOf(entry.getKey()))
                        .toArray(),
                normalised(possible.stream().mapToDouble(Map.Entry::getValue).toArray(), "initial"));
    }

    private static double[] thresholds(Groups groups, Settings settings) {
        double common = requireNonNullElse(settings.threshold(), DEFAULT_THRESHOLD);
        if (!(common > 0.5 && common < 1)) {
            throw new BadInputException("threshold: " + common + " must be above 0.5 and below 1");
        }
        double[] thresholds =
                positive(groups.names(), orEmpty(settings.thresholds()), common, "thresholds", "group or candidate");
        for (double threshold : thresholds) {
            if (threshold <= 0.5 || threshold > 1) {
                throw new BadInputException("thresholds: " + threshold + " must be above 0.5 and at most 1");
            }
        }
        return thresholds;
    }

    private static double[] positive(
            Names names, Map<String, Double> given, double otherwise, String setting, String kind) {
        double[] values = new double[names.size()];
        Arrays.fill(values, otherwise);
        given.forEach((name, value) -> {
            int index = find(names, name, setting, kind);
            if (value == null || !(value > 0) || value.isInfinite()) {
                throw new BadInputException(setting + ": \"" + name + "\" needs a number above 0, not " + value);
            }
            values[index] = value;
        });
        return values;
    }

    private static double[] normalised(double[] probabilities, String setting) {
        double sum = Arrays.stream(probabilities).sum();
        if (!(Math.abs(sum - 1) <= SUM_TOLERANCE)) {
            throw new BadInputException(setting + ": the probabilities sum to " + (float) sum + ", not 1");
        }
        return Arrays.stream(probabilities).map(p -> p / sum).toArray();
    }

    private static <V> Map<String, V> orEmpty(@Nullable Map<String, V> map) {
        return map == null ? Map.of() : map;
    }
}
