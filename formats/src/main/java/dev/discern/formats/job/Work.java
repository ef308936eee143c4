package dev.discern.formats.job;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.engine.Progress;
import java.io.IOException;

/** One kind of job. Both methods throw {@link dev.discern.engine.BadInputException} for what the user must mend. */
public interface Work {
    /** Refuses options that are wrong whatever the inputs hold. Quick enough to run when a job is submitted. */
    void check(JsonNode options);

    /** Does the work. The same inputs and options give the same outcome. */
    Outcome run(Inputs inputs, JsonNode options, Progress progress) throws IOException;
}
