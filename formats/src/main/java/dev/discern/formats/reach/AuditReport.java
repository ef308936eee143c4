package dev.discern.formats.reach;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.discern.engine.reach.Audit;
import dev.discern.engine.reach.Audit.Fault;
import dev.discern.engine.reach.Schedule;
import dev.discern.engine.reach.Solution;
import dev.discern.formats.explicit.LabelledMdp;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** The audit of a user's policy, in the user's names. */
public record AuditReport(Question question, Schedule policy, Audit audit) {
    private static final int LISTED_FAULTS = 1000;

    String headline() {
        String value = " The given policy's value is "
                + Interval.at(question.start(), audit.value()).describe();
        if (isThrifty() && isEqualizing()) {
            return value + (isConclusive() ? ", which is optimal." : "; no fault was proved.");
        }
        return value + "; it is " + (isThrifty() ? "" : "not ") + "thrifty and " + (isEqualizing() ? "" : "not ")
                + "equalizing.";
    }

    void write(JsonGenerator json) throws IOException {
        Interval value = Interval.at(question.start(), audit.value());
        json.writeStartObject();
        json.writeNumberField("lower", value.lower());
        json.writeNumberField("upper", value.upper());
        writeVerdict(json, "optimal", isThrifty() && isEqualizing());
        writeVerdict(json, "thrifty", isThrifty());
        writeVerdict(json, "equalizing", isEqualizing());
        writeVerdict(
                json,
                "optimalEverywhere",
                audit.wasteful().isEmpty() && audit.stalling().isEmpty());
        json.writeNumberField("faultCount", audit.faults().size());
        json.writeArrayFieldStart("faults");
        BitSet visited = visited();
        List<Fault> listed = audit.faults().stream()
                .sorted(Comparator.comparing(fault -> !visited.get(fault.state())))
                .limit(LISTED_FAULTS)
                .toList();
        for (Fault fault : listed) {
            writeFault(json, fault, visited.get(fault.state()));
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    /** A fault is always proved; its absence only by intervals that are within the precision. */
    private void writeVerdict(JsonGenerator json, String name, boolean faultless) throws IOException {
        if (faultless && !isConclusive()) {
            json.writeNullField(name);
        } else {
            json.writeBooleanField(name, faultless);
        }
    }

    private void writeFault(JsonGenerator json, Fault fault, boolean reachable) throws IOException {
        LabelledMdp model = question.model();
        json.writeStartObject();
        json.writeStringField("state", model.states().name(fault.state()));
        json.writeStringField("action", model.actions().name(fault.state(), fault.choice()));
        json.writeStringField("fault", fault.kind() == Audit.Kind.LOSES_VALUE ? "loses-value" : "never-stops");
        json.writeNumberField("loss", fault.loss());
        json.writeStringField("bestAction", model.actions().name(fault.state(), fault.better()));
        if (fault.stepsLeft() > 0) {
            json.writeNumberField("stepsLeft", fault.stepsLeft());
        }
        json.writeBooleanField("reachable", reachable);
        json.writeEndObject();
    }

    private BitSet visited() {
        return question.visited(
                PolicyTable.played(policy, question.model().mdp().graph()));
    }

    private boolean isConclusive() {
        return audit.value().status() == Solution.Status.CONVERGED
                && audit.optimum().status() == Solution.Status.CONVERGED;
    }

    private boolean isThrifty() {
        return Arrays.stream(question.start().states()).noneMatch(audit.wasteful()::get);
    }

    private boolean isEqualizing() {
        return Arrays.stream(question.start().states()).noneMatch(audit.stalling()::get);
    }
}
