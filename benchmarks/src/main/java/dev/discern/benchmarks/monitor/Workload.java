package dev.discern.benchmarks.monitor;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.simulation.Target;
import dev.discern.engine.track.Observation;
import dev.discern.formats.events.ObservationWriter;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Observations of many targets, taken in turn, so that no track is touched twice before all the others are. */
final class Workload {
    private static final int STATES = 100;
    private static final int CANDIDATES = 4;

    private final String monitor;
    private final MultiMdp mdp;
    private final Target[] targets;
    private final SplittableRandom random = new SplittableRandom(1);
    private final ObservationWriter writer = new ObservationWriter(null);
    private long made;

    record Message(byte[] key, byte[] value) {}

    Workload(String monitor, Model model, int tracks) {
        this.monitor = monitor;
        mdp = model.mdp();
        targets = new Target[tracks];
        Arrays.setAll(targets, track -> Target.fromPrior(model, random));
    }

    /** A ring of states with two actions and three outcomes each, on which four candidates differ at random. */
    static String model() {
        SplittableRandom random = new SplittableRandom(2);
        StringBuilder csv = new StringBuilder("model,state,action,next,probability\n");
        for (int row = 0; row < CANDIDATES * STATES * 2; row++) {
            int state = row / 2 % STATES;
            int[] weights = random.ints(3, 5, 20).toArray();
            for (int outcome = 0; outcome < weights.length; outcome++) {
                csv.append("m%d,s%d,%s,s%d,%d/%d\n"
                        .formatted(
                                row / 2 / STATES,
                                state,
                                row % 2 == 0 ? "observe" : "surveil",
                                (state + outcome * outcome) % STATES,
                                weights[outcome],
                                Arrays.stream(weights).sum()));
            }
        }
        return csv.toString();
    }

    /** Where a track's observation comes in the whole series. */
    int indexOf(String track, long seq) {
        return Math.toIntExact(seq * targets.length + Integer.parseInt(track.substring("cam-".length())));
    }

    Message next() {
        int number = (int) (made % targets.length);
        long seq = made++ / targets.length;
        Target target = targets[number];
        String action = null;
        if (seq > 0) {
            int choice = mdp.graph().firstChoice()[target.state()] + random.nextInt(2);
            action = mdp.actions().name(mdp.actionOf()[choice]);
            target.move(choice);
        }
        String track = "cam-" + number;
        Observation observation = new Observation(
                monitor, track, seq, Observation.NO_TIME, action, mdp.states().name(target.state()), null, false);
        return new Message((monitor + "/" + track).getBytes(StandardCharsets.UTF_8), writer.write(observation));
    }
}
