package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import java.util.Map;

/**
 * Where tracks end.
 *
 * @param chances by state, then candidate: the chance that a track which has come there ends. Empty if not known
 */
public record Endings(int candidates, double[] chances) {
    public static final Endings UNKNOWN = new Endings(0, new double[0]);

    static Endings of(MultiMdp mdp, Map<String, Map<String, Double>> given) {
        if (given.isEmpty()) {
            return UNKNOWN;
        }
        int candidates = mdp.candidateCount();
        double[] chances = new double[Math.multiplyExact(mdp.states().size(), candidates)];
        given.forEach((name, byState) -> {
            int candidate = Model.find(mdp.candidates(), name, "endings", "candidate");
            if (byState == null) {
                throw new BadInputException("endings: \"" + name + "\" needs a chance for each state");
            }
            byState.forEach((state, chance) -> {
                if (chance == null || !(chance >= 0 && chance <= 1)) {
                    throw new BadInputException(
                            "endings: \"" + name + "\" in state \"" + state + "\" needs a chance from 0 to 1");
                }
                chances[Model.find(mdp.states(), state, "endings", "state") * candidates + candidate] = chance;
            });
        });
        return new Endings(candidates, chances);
    }

    public boolean areKnown() {
        return chances.length > 0;
    }

    public double chance(int state, int candidate) {
        return chances[state * candidates + candidate];
    }
}
