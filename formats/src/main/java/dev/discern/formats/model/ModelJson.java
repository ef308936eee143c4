package dev.discern.formats.model;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import dev.discern.formats.Json;
import dev.discern.formats.explicit.Candidates;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A model as JSON: its settings, and its transitions, which are streamed because they may be many. */
public final class ModelJson {
    public static final int FORMAT = 1;

    private static final String TRANSITIONS = "transitions";
    private static final List<String> FIELDS = List.of("model", "state", "action", "next", "probability");
    private static final Set<String> NOTES = Set.of("$schema", "name", "description");

    private ModelJson() {}

    static Model read(InputStream in) throws IOException {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        ObjectNode settings = Json.mapper().createObjectNode();
        try (JsonParser json = Json.mapper()
                .reader()
                .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .createParser(in)) {
            if (json.nextToken() == JsonToken.START_ARRAY) {
                readTransitions(json, builder);
            } else {
                readFields(json, builder, settings);
            }
            if (json.nextToken() != null) {
                throw fault(json, "more text follows the model; transitions go in one list");
            }
        } catch (JsonProcessingException e) {
            throw Json.complaint(e);
        }
        return new Model(builder.build(), Json.bind(settings, Settings.class));
    }

    /** Writes a setting or a transition on each line, so that the file can be read and compared as text. */
    public static void write(Model model, OutputStream out) throws IOException {
        try (JsonGenerator json = Json.mapper().createGenerator(out)) {
            json.setRootValueSeparator(new SerializedString(""));
            json.writeRaw("{\n\"format\":" + FORMAT + ",\n");
            JsonNode settings = Json.mapper().valueToTree(model.settings());
            for (Map.Entry<String, JsonNode> setting : settings.properties()) {
                json.writeRaw("\"" + setting.getKey() + "\":");
                json.writeTree(setting.getValue());
                json.writeRaw(",\n");
            }
            json.writeRaw("\"" + TRANSITIONS + "\":[\n");
            Transitions.list(model.mdp(), (candidate, state, action, next, probability) -> {
                json.writeStartObject();
                json.writeStringField("model", candidate);
                json.writeStringField("state", state);
                json.writeStringField("action", action);
                json.writeStringField("next", next);
                json.writeNumberField("probability", probability);
                json.writeEndObject();
                json.setRootValueSeparator(new SerializedString(",\n"));
            });
            json.writeRaw("\n]}\n");
        }
    }

    private static void readFields(JsonParser json, MultiMdpBuilder builder, ObjectNode settings) throws IOException {
        for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
            JsonToken value = json.nextToken();
            if (field.equals(TRANSITIONS)) {
                if (value != JsonToken.START_ARRAY) {
                    throw fault(json, "\"transitions\" must be a list");
                }
                readTransitions(json, builder);
            } else if (field.equals("format")) {
                if (json.getValueAsInt() != FORMAT) {
                    throw fault(json, "this Discern reads model format " + FORMAT + ", not " + json.getText());
                }
            } else if (NOTES.contains(field)) {
                json.skipChildren();
            } else if (settings.replace(field, Json.mapper().readTree(json)) != null) {
                throw fault(json, "\"" + field + "\" is given twice");
            }
        }
    }

    private static void readTransitions(JsonParser json, MultiMdpBuilder builder) throws IOException {
        String[] cells = new String[FIELDS.size()];
        boolean named = false;
        boolean unnamed = false;
        while (json.nextToken() != JsonToken.END_ARRAY) {
            if (!json.isExpectedStartObjectToken()) {
                throw fault(json, "a transition must be an object with the fields " + String.join(", ", FIELDS));
            }
            long line = json.currentTokenLocation().getLineNr();
            Arrays.fill(cells, "");
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                int cell = FIELDS.indexOf(field);
                if (cell < 0) {
                    throw fault(json, "unknown field \"" + field + "\"; a transition has " + String.join(", ", FIELDS));
                }
                if (!json.nextToken().isScalarValue() || !cells[cell].isEmpty()) {
                    throw fault(json, "\"" + field + "\" must be one name or number");
                }
                cells[cell] = json.getValueAsString("").strip();
            }
            double probability = Numbers.parse(cells[4]);
            if (Double.isNaN(probability)) {
                String row = MultiMdpBuilder.describe(cells[0], cells[1], cells[2]);
                throw BadInputException.atLine(line, row + ": probability \"" + cells[4] + "\" is not a number");
            }
            named |= !cells[0].isEmpty() && !cells[0].equals(MultiMdpBuilder.WILDCARD);
            unnamed |= cells[0].isEmpty();
            if (named && unnamed) {
                throw BadInputException.atLine(
                        line, "some transitions have a \"model\" and some do not; \"*\" stands for all");
            }
            String candidate = cells[0].isEmpty() ? Candidates.ONLY : cells[0];
            builder.add(candidate, cells[1], cells[2], cells[3], probability, line);
        }
    }

    private static BadInputException fault(JsonParser json, String cause) {
        return BadInputException.atLine(json.currentTokenLocation().getLineNr(), cause);
    }
}
