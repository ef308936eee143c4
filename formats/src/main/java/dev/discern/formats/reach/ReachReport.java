package dev.discern.formats.reach;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.reach.Solution.Status;
import dev.discern.formats.explicit.LabelledMdp;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What {@code discern reach} prints. It writes itself, since loading data binding would outlast most solves. */
public final class ReachReport implements JsonSerializable {
    private final Answer answer;
    private final Question question;
    private final Interval value;

    ReachReport(Answer answer) {
        this.answer = answer;
        question = answer.question();
        value = Interval.at(question.start(), answer.solution());
    }

    public String headline() {
        ObjectiveName objective = question.options().objectiveName();
        String subject = switch (objective) {
            case REACH -> "The greatest probability of reaching the target";
            case SAFETY -> "The greatest probability of staying safe";
            default -> "The best value of " + objective.word();
        };
        return (answer.status() == Status.OUT_OF_TIME ? "Out of time. " : "")
                + subject
                + (question.options().system() == null ? " is " : " in the gridded model is ")
                + value.describe()
                + "."
                + (answer.audit() == null ? "" : answer.audit().headline());
    }

    /** What a reader of the figures must know. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (answer.status() == Status.OUT_OF_TIME) {
            notes.add("The time limit ran out. The intervals hold the true values, but some are wider than asked.");
        } else if (answer.status() == Status.ROUNDING_LIMIT) {
            notes.add("The intervals hold the true values, but rounding keeps some wider than asked.");
        }
        if (value.lower() == value.upper() && Double.isInfinite(value.lower())) {
            notes.add(
                    value.lower() > 0
                            ? "The value is infinite: a policy can go on earning without ever stopping."
                            : "The value is minus infinity: no policy is sure to stop, and every step costs.");
        }
        if (question.options().system() != null) {
            notes.add("The interval is for the gridded model, not the continuous system. Refine the grid to compare.");
        }
        int initial = question.model()
                .labels()
                .getOrDefault(LabelledMdp.INITIAL, new BitSet())
                .cardinality();
        if (initial > question.start().states().length && question.options().initial() == null) {
            notes.add(initial + " states are labelled init; this is for one of them.");
        }
        return notes;
    }

    public void write(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeNumberField("lower", value.lower());
        json.writeNumberField("upper", value.upper());
        json.writeStringField("status", answer.status().word());
        writeQuestion(json);
        List<String> notes = notes();
        if (!notes.isEmpty()) {
            json.writeFieldName("notes");
            json.writeArray(notes.toArray(String[]::new), 0, notes.size());
        }
        if (answer.audit() != null) {
            json.writeFieldName("audit");
            answer.audit().write(json);
        }
        json.writeEndObject();
    }

    @Override
    public void serialize(JsonGenerator json, SerializerProvider provider) throws IOException {
        write(json);
    }

    @Override
    public void serializeWithType(JsonGenerator json, SerializerProvider provider, TypeSerializer type)
            throws IOException {
        write(json);
    }

    private void writeQuestion(JsonGenerator json) throws IOException {
        json.writeStringField("objective", question.options().objectiveName().word());
        Integer horizon = question.options().horizon();
        if (horizon != null) {
            json.writeNumberField("horizon", horizon);
        }
        int[] starts = question.start().states();
        if (starts.length == 1) {
            json.writeStringField("initial", question.model().states().name(starts[0]));
            String action = answer.action(starts[0]);
            if (action != null) {
                json.writeStringField("action", action);
            }
        }
        ChoiceGraph graph = question.model().mdp().graph();
        json.writeNumberField("states", graph.stateCount());
        json.writeNumberField("choices", graph.choiceCount());
        json.writeNumberField("transitions", graph.edgeCount());
    }
}
