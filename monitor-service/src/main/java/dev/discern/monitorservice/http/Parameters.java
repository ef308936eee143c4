package dev.discern.monitorservice.http;

import dev.discern.engine.BadInputException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;

/** Checks of query parameters. */
public final class Parameters {
    private Parameters() {}

    public static int between(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(name + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    public static Instant time(String name, String text) {
        try {
            // A plus sign that was not escaped arrives as a space.
            return Instant.ofEpochMilli(
                    OffsetDateTime.parse(text.replace(' ', '+')).toInstant().toEpochMilli());
        } catch (DateTimeParseException | ArithmeticException e) {
            throw new BadInputException(name + " must be a time such as 2027-01-02T09:30:00Z, not \"" + text + "\"");
        }
    }
}
