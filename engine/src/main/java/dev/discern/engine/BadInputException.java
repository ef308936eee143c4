package dev.discern.engine;

import java.util.OptionalLong;

/** Input that the user must mend: exit code 2 on the command line, a 4xx answer over HTTP. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final long NO_LINE = 0;

    private final long line;

    public BadInputException(String message) {
        this(message, NO_LINE);
    }

    private BadInputException(String message, long line) {
        super(message);
        this.line = line;
    }

    /** A fault at a line of a file, counted from 1. Input that has no lines passes 0. */
    public static BadInputException atLine(long line, String message) {
        return new BadInputException(line == NO_LINE ? message : "line " + line + ": " + message, line);
    }

    /** The same fault, with the name of its file in front. */
    public BadInputException in(String file) {
        return new BadInputException(file + ": " + getMessage(), line);
    }

    /** The same fault, with its likely cause behind. */
    public BadInputException because(String hint) {
        return new BadInputException(getMessage() + "; " + hint, line);
    }

    public OptionalLong line() {
        return line == NO_LINE ? OptionalLong.empty() : OptionalLong.of(line);
    }
}
