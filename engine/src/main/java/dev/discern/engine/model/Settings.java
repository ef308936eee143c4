package dev.discern.engine.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a user says about a model besides its transitions, in the user's names. Null means not said.
 *
 * @param prior by candidate; those left out share what remains
 * @param initial by state
 * @param groups the members of each group; a candidate left out is a group of its own
 * @param threshold the belief that a verdict needs
 * @param thresholds by group, where it is not {@code threshold}
 * @param avoid forbidden states, or labels of them
 * @param labels named sets of states
 * @param costs by action; 1 for those left out
 * @param positions by state
 * @param grid the cells in which a reported point can lie
 * @param zones by state, the corners of a polygon as pairs of x and y; they lie on top of the grid
 * @param endings by candidate and state, the chance that a track which is there ends there
 * @param learned what was measured, if the model was learned from a log
 */
public record Settings(
        @Nullable Map<String, Double> prior,
        @Nullable Map<String, Double> initial,
        @Nullable Map<String, List<String>> groups,
        @Nullable Double threshold,
        @Nullable Map<String, Double> thresholds,
        @Nullable List<String> avoid,
        @Nullable Map<String, List<String>> labels,
        @Nullable Map<String, Double> costs,
        @Nullable Map<String, Position> positions,
        @Nullable Grid grid,
        @Nullable Map<String, List<List<Double>>> zones,
        @Nullable Map<String, Map<String, Double>> endings,
        @Nullable Learned learned) {
    public static final Settings NONE = builder().build();

    public static Builder builder() {
        return new Builder();
    }

    /** These settings, with whatever {@code newer} says in their place. */
    public Settings overriddenBy(Settings newer) {
        boolean sameVerdicts = newer.threshold == null && newer.groups == null;
        return new Settings(
                either(newer.prior, prior),
                either(newer.initial, initial),
                either(newer.groups, groups),
                either(newer.threshold, threshold),
                either(
                        newer.thresholds,
                        newer.threshold != null
                                ? null
                                : newer.groups == null ? thresholds : thresholdsFor(newer.groups)),
                either(newer.avoid, avoid),
                either(newer.labels, labels),
                either(newer.costs, costs),
                either(newer.positions, positions),
                either(newer.grid, grid),
                either(newer.zones, zones),
                either(newer.endings, endings),
                either(
                        newer.learned,
                        learned == null || (sameVerdicts && newer.thresholds == null)
                                ? learned
                                : learned.withoutErrorRates()));
    }

    /** Each new group takes the strictest threshold among its members, so that regrouping makes no verdict rash. */
    private @Nullable Map<String, Double> thresholdsFor(Map<String, List<String>> newGroups) {
        if (thresholds == null) {
            return null;
        }
        Map<String, Double> byCandidate = new LinkedHashMap<>();
        thresholds.forEach((name, value) -> {
            List<String> members = groups == null ? null : groups.get(name);
            (members == null ? List.of(name) : members).forEach(member -> byCandidate.put(member, value));
        });
        Map<String, Double> regrouped = new LinkedHashMap<>();
        double unlisted = Objects.requireNonNullElse(threshold, Model.DEFAULT_THRESHOLD);
        newGroups.forEach((name, members) -> {
            if (members != null && members.stream().anyMatch(byCandidate::containsKey)) {
                for (String member : members) {
                    regrouped.merge(name, Objects.requireNonNullElse(byCandidate.remove(member), unlisted), Math::max);
                }
            }
        });
        regrouped.putAll(byCandidate);
        return regrouped;
    }

    private static <T> @Nullable T either(@Nullable T newer, @Nullable T older) {
        return newer != null ? newer : older;
    }

    /** Collects settings one by one. */
    public static final class Builder {
        private @Nullable Map<String, Double> prior;
        private @Nullable Map<String, Double> initial;
        private @Nullable Map<String, List<String>> groups;
        private @Nullable Double threshold;
        private @Nullable Map<String, Double> thresholds;
        private @Nullable List<String> avoid;
        private @Nullable Map<String, List<String>> labels;
        private @Nullable Map<String, Double> costs;
        private @Nullable Map<String, Position> positions;
        private @Nullable Grid grid;
        private @Nullable Map<String, List<List<Double>>> zones;
        private @Nullable Map<String, Map<String, Double>> endings;
        private @Nullable Learned learned;

        private Builder() {}

        public Builder prior(@Nullable Map<String, Double> value) {
            prior = value;
            return this;
        }

        public Builder initial(@Nullable Map<String, Double> value) {
            initial = value;
            return this;
        }

        public Builder groups(@Nullable Map<String, List<String>> value) {
            groups = value;
            return this;
        }

        public Builder threshold(@Nullable Double value) {
            threshold = value;
            return this;
        }

        public Builder thresholds(@Nullable Map<String, Double> value) {
            thresholds = value;
            return this;
        }

        public Builder avoid(@Nullable List<String> value) {
            avoid = value;
            return this;
        }

        public Builder labels(@Nullable Map<String, List<String>> value) {
            labels = value;
            return this;
        }

        public Builder costs(@Nullable Map<String, Double> value) {
            costs = value;
            return this;
        }

        public Builder positions(@Nullable Map<String, Position> value) {
            positions = value;
            return this;
        }

        public Builder grid(@Nullable Grid value) {
            grid = value;
            return this;
        }

        public Builder zones(@Nullable Map<String, List<List<Double>>> value) {
            zones = value;
            return this;
        }

        public Builder endings(@Nullable Map<String, Map<String, Double>> value) {
            endings = value;
            return this;
        }

        public Builder learned(@Nullable Learned value) {
            learned = value;
            return this;
        }

        public Settings build() {
            return new Settings(
                    prior,
                    initial,
                    groups,
                    threshold,
                    thresholds,
                    avoid,
                    labels,
                    costs,
                    positions,
                    grid,
                    zones,
                    endings,
                    learned);
        }
    }
}
