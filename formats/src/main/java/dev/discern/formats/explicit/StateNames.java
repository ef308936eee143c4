package dev.discern.formats.explicit;

import dev.discern.engine.model.Names;
import dev.discern.engine.model.Position;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the user calls the states, and where they lie.
 *
 * @param names null if they go by their numbers
 * @param positions gives null for a state with no position; is null if none has one
 */
public record StateNames(
        int count, @Nullable Names names, @Nullable IntFunction<@Nullable Position> positions) {
    public static StateNames numbers(int count) {
        return new StateNames(count, null, null);
    }

    public String name(int state) {
        return names == null ? Integer.toString(state) : names.name(state);
    }

    /** The state of this name, or {@link Names#ABSENT}. */
    public int indexOf(String name) {
        if (names != null) {
            return names.indexOf(name);
        }
        boolean digits = !name.isEmpty() && name.length() < 10 && name.chars().allMatch(c -> c >= '0' && c <= '9');
        return digits && Integer.parseInt(name) < count ? Integer.parseInt(name) : Names.ABSENT;
    }
}
