package dev.discern.monitorservice.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.simulation.Target;
import dev.discern.formats.Json;
import java.io.IOException;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One simulated target and its sensor. It moves only once the step for its last observation has come back. */
final class Actor {
    private static final int STEPS_AFTER_VERDICT = 10;
    private static final int MOST_STEPS = 1_000;
    private static final long PATIENCE_MILLIS = 30_000;

    private final String monitor;
    private final String track;
    private final MultiMdp mdp;
    private final Target target;
    private long due;
    private long seq;
    private long lastSeq = MOST_STEPS;
    private int hurried;
    private boolean ended;
    private volatile byte @Nullable [] step;

    /** The track's name is the prefix and the true candidate, by which a viewer can judge the verdict. */
    Actor(String monitor, String prefix, Model model, RandomGenerator random, long due) {
        this.monitor = monitor;
        this.due = due;
        mdp = model.mdp();
        target = Target.fromPrior(model, random);
        String candidate = mdp.candidates().name(target.candidate());
        track = prefix + (candidate.length() > 64 ? "#" + target.candidate() : candidate);
    }

    String track() {
        return track;
    }

    /** Does not pause between its first observations. */
    void hurry(int steps) {
        hurried = steps;
    }

    boolean hasBegun() {
        return seq > 0;
    }

    boolean hasEnded() {
        return ended;
    }

    void hear(byte[] json) {
        step = json;
    }

    /** The next observation, if it is time for one. */
    byte @Nullable [] act(long now, long interval) throws IOException {
        byte[] heard = step;
        if (now < due || (hasBegun() && heard == null && now < due + PATIENCE_MILLIS)) {
            return null;
        }
        due = seq < hurried && lastSeq == MOST_STEPS ? now : now + interval;
        step = null;
        if (!hasBegun()) {
            return sighting(null);
        }
        return heard == null ? end() : follow(Json.mapper().readTree(heard));
    }

    byte[] end() {
        ended = true;
        return next().put("end", true).toString().getBytes(UTF_8);
    }

    private byte[] follow(JsonNode advice) {
        if (advice.hasNonNull("verdict")) {
            lastSeq = Math.min(lastSeq, seq + STEPS_AFTER_VERDICT);
        }
        String action = advice.path("action").textValue();
        int choice = action == null
                ? MultiMdp.ABSENT
                : mdp.choiceOf(target.state(), mdp.actions().indexOf(action));
        if (choice == MultiMdp.ABSENT || seq >= lastSeq) {
            return end();
        }
        target.move(choice);
        return sighting(action);
    }

    private byte[] sighting(@Nullable String action) {
        return next().put("action", action)
                .put("state", mdp.states().name(target.state()))
                .toString()
                .getBytes(UTF_8);
    }

    private ObjectNode next() {
        return Json.mapper()
                .createObjectNode()
                .put("monitor", monitor)
                .put("track", track)
                .put("seq", seq++);
    }
}
