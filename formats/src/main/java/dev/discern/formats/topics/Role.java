package dev.discern.formats.topics;

import java.util.Locale;

/** What a token may do. In JSON it is in lower case. */
public enum Role {
    /** Read everything but the tokens. */
    READ,
    /** Send observations, and nothing else. */
    INGEST,
    ADMIN;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
