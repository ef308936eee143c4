package dev.discern.engine.track;

import dev.discern.engine.model.Endings;
import dev.discern.engine.model.Learned;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;

/** How likely each candidate finds what was observed, given sensor errors and where tracks end. */
final class Likelihoods {
    private final MultiMdp mdp;
    private final Endings endings;
    /** The chance that a sensor error spoils a transition, at either of its ends. */
    private final double spoilt;

    private final double stray;

    Likelihoods(Model model, Endings endings, double sensorErrorRate) {
        mdp = model.mdp();
        this.endings = endings;
        spoilt = sensorErrorRate * (2 - sensorErrorRate);
        Learned learned = model.settings().learned();
        stray = spoilt + (learned == null ? 0 : learned.unseenRate());
    }

    /** The most chance there is of a transition that the model does not list. */
    double stray() {
        return stray;
    }

    boolean knowsEndings() {
        return endings.areKnown();
    }

    int outcomes(int choice) {
        return mdp.graph().firstEdge()[choice + 1] - mdp.graph().firstEdge()[choice];
    }

    /**
     * Fills in the model's probabilities of an edge, and the likelihoods of observing it. Errors are spread over the
     * choice's outcomes, not over all states: sensors mistake a place for its neighbour, and the wider spread would
     * make one glitch near proof.
     */
    void ofEdge(int state, int choice, int edge, double[] probabilities, double[] likelihoods) {
        int outcomes = outcomes(choice);
        int entry = mdp.rows().firstEntry()[choice] + edge - mdp.graph().firstEdge()[choice];
        byte[] rowOf = mdp.rows().sharings()[mdp.rows().sharingOf()[choice]];
        double[] entries = mdp.rows().entries();
        double error = spoilt == 0 ? 0 : spoilt / outcomes;
        for (int candidate = 0; candidate < likelihoods.length; candidate++) {
            double probability = entries[entry + (rowOf[candidate] & 0xFF) * outcomes];
            double goesOn = endings.areKnown() ? 1 - endings.chance(state, candidate) : 1;
            probabilities[candidate] = probability;
            likelihoods[candidate] = (1 - spoilt) * probability * goesOn + error;
        }
    }

    void ofEnding(int state, double[] into) {
        double mean = 0;
        for (int candidate = 0; candidate < into.length; candidate++) {
            mean += endings.chance(state, candidate) / into.length;
        }
        for (int candidate = 0; candidate < into.length; candidate++) {
            into[candidate] = (1 - spoilt) * endings.chance(state, candidate) + spoilt * mean;
        }
    }
}
