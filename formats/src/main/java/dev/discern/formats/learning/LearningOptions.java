package dev.discern.formats.learning;

import static java.util.Objects.requireNonNullElse;

import dev.discern.engine.learning.Goal;
import dev.discern.engine.model.Grid;
import dev.discern.engine.model.Position;
import dev.discern.engine.model.Settings;
import dev.discern.engine.model.Site;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a command line or a job may say about learning. {@link Goal} explains the first three. */
public record LearningOptions(
        @Nullable Double error,
        @Nullable Boolean endings,
        @Nullable Boolean refine,
        @Nullable Map<String, List<String>> groups,
        @Nullable Map<String, String> columns,
        @Nullable Grid grid,
        @Nullable Map<String, List<List<Double>>> zones) {
    Site site() {
        return new Site(grid, requireNonNullElse(zones, Map.of()));
    }

    Goal goal(Map<String, Position> positions) {
        Settings settings = Settings.builder()
                .groups(groups)
                .grid(grid)
                .zones(zones)
                .positions(positions.isEmpty() ? null : positions)
                .build();
        return new Goal(
                requireNonNullElse(error, Goal.DEFAULT_ERROR),
                requireNonNullElse(endings, true),
                requireNonNullElse(refine, true),
                settings);
    }
}
