package dev.discern.formats.learning;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.discern.engine.learning.Findings;
import java.util.List;

/** What learning found, with the sentences that a user should read. */
public record LearningReport(@JsonUnwrapped Findings findings, List<String> notes) {
    public static LearningReport of(Findings findings) {
        return new LearningReport(findings, LearningText.notes(findings));
    }
}
