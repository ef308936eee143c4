package dev.discern.formats.job;

import dev.discern.formats.bounds.BoundsWork;
import dev.discern.formats.evaluation.EvaluationWork;
import dev.discern.formats.learning.LearningWork;
import dev.discern.formats.policy.SynthesisWork;
import dev.discern.formats.reach.ReachWork;
import dev.discern.formats.simulation.SimulationWork;

/** The kinds of job. In JSON they are in lower case. */
public enum JobKind {
    /** Its artefact is a policy, which a monitor can apply. */
    SYNTHESIS,
    REACH,
    SIMULATE,
    BOUNDS,
    /** Its artefact is a model in JSON, which becomes a model version. */
    LEARN,
    EVALUATE;

    public Work work() {
        return switch (this) {
            case SYNTHESIS -> new SynthesisWork();
            case REACH -> new ReachWork();
            case SIMULATE -> new SimulationWork();
            case BOUNDS -> new BoundsWork();
            case LEARN -> new LearningWork();
            case EVALUATE -> new EvaluationWork();
        };
    }
}
