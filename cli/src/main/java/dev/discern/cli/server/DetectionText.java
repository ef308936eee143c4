package dev.discern.cli.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Terminal;
import dev.discern.formats.Figures;
import dev.discern.formats.Json;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A detection as a line for people. */
final class DetectionText {
    private DetectionText() {}

    /** Says whether anyone still reads standard output. */
    static boolean print(String json, Terminal terminal) {
        try {
            terminal.println(line(Json.mapper().readTree(json)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
        return !terminal.text().checkError();
    }

    private static String line(JsonNode detection) {
        List<String> parts = new ArrayList<>();
        if (detection.hasNonNull("verdict")) {
            parts.add(withBelief(detection, "verdict"));
        } else if (detection.hasNonNull("guess")) {
            parts.add("no verdict, best guess " + withBelief(detection, "guess"));
        }
        if (detection.hasNonNull("reason")) {
            parts.add(detection.path("reason").asText());
        }
        if (detection.hasNonNull("state")) {
            parts.add("in " + detection.path("state").asText());
        }
        if (detection.hasNonNull("seq")) {
            parts.add("at seq " + detection.path("seq").asText());
        }
        return String.format(
                        Locale.ROOT,
                        "%s  %-11s  %s: %s",
                        detection.path("time").asText().replaceFirst("\\.\\d+", ""),
                        detection.path("kind").asText(),
                        detection.path("track").asText(),
                        String.join(", ", parts))
                .replace('\n', ' ');
    }

    private static String withBelief(JsonNode detection, String field) {
        String name = detection.path(field).asText();
        JsonNode belief = detection.path(detection.has("groups") ? "groups" : "belief");
        return name + " (" + Figures.percent(belief.path(name).asDouble()) + ")";
    }
}
