package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the points that sensors report into names of states: the first zone that holds a point, or else its cell. */
public final class Site {
    public static final int MAX_ZONES = 10_000;

    private final @Nullable Grid grid;
    private final Zone[] zones;

    public Site(@Nullable Grid grid, Map<String, List<List<Double>>> zones) {
        if (zones.size() > MAX_ZONES) {
            throw new BadInputException("zones: there are " + zones.size() + ", and the limit is " + MAX_ZONES);
        }
        this.grid = grid;
        this.zones = zones.entrySet().stream()
                .map(zone -> Zone.of(zone.getKey(), zone.getValue()))
                .toArray(Zone[]::new);
    }

    public boolean isDefined() {
        return grid != null || zones.length > 0;
    }

    /** The state's name, or null for a point off the site. */
    public @Nullable String stateAt(Position point) {
        Zone zone = zoneAt(point);
        if (zone != null) {
            return zone.name();
        }
        return grid == null ? null : grid.cellAt(point);
    }

    /** Where to draw the state that holds a point of the site. */
    public Position centreAround(Position point) {
        Zone zone = zoneAt(point);
        if (zone != null) {
            return zone.centre();
        }
        return grid == null ? point : grid.centreAround(point);
    }

    private @Nullable Zone zoneAt(Position point) {
        for (Zone zone : zones) {
            if (zone.contains(point.x(), point.y())) {
                return zone;
            }
        }
        return null;
    }
}
