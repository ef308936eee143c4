package dev.discern.modelservice.store;

import dev.discern.engine.BadInputException;
import dev.discern.service.http.Problem;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the names and ids that routes are given. */
public final class Keys {
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}._-]{0,99}");
    private static final Pattern ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Keys() {}

    public static String name(String kind, @Nullable String name) {
        if (name == null || !NAME.matcher(name).matches()) {
            throw new BadInputException("the name of a " + kind + " is 1 to 100 letters, digits, dots, dashes and"
                    + " underscores, and does not begin with a dot or a dash");
        }
        return name;
    }

    /** What the lookup finds under an id, or a 404. */
    public static <T> T find(String kind, String id, Function<UUID, Optional<T>> lookup) {
        return Optional.of(id)
                .filter(ID.asMatchPredicate())
                .map(UUID::fromString)
                .flatMap(lookup)
                .orElseThrow(() -> Problem.notFound(kind, id));
    }
}
