package dev.discern.formats.job;

import dev.discern.engine.BadInputException;
import dev.discern.formats.Source;
import java.util.Map;
import java.util.Optional;

/** The files of a job, by the role that each plays. */
public record Inputs(Map<String, Source> byRole) {
    public static final String MODEL = "model";

    public Optional<Source> optional(String role) {
        return Optional.ofNullable(byRole.get(role));
    }

    public Source required(String role) {
        return optional(role).orElseThrow(() -> new BadInputException("this job needs the input \"" + role + "\""));
    }
}
