package dev.discern.engine.track;

import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdpBuilder;
import dev.discern.engine.model.Settings;
import java.util.ArrayList;
import java.util.List;

/** One track under one tracker, with the detections that it has raised. */
final class Rig {
    final Tracker tracker;
    final Step step;
    final Track track = new Track("t", 0);
    final List<Kind> raised = new ArrayList<>();

    Rig(Model model) {
        this(model, TrackerOptions.DEFAULT);
    }

    Rig(Model model, TrackerOptions options) {
        tracker = Tracker.withoutPolicy(model, options);
        step = tracker.newStep();
    }

    /** Coins c0, c1 and so on, which show H with these chances and else T. */
    static Model coins(Settings settings, double... heads) {
        MultiMdpBuilder builder = new MultiMdpBuilder();
        for (int coin = 0; coin < heads.length; coin++) {
            for (String side : List.of("H", "T")) {
                builder.add("c" + coin, side, "toss", "H", heads[coin]);
                builder.add("c" + coin, side, "toss", "T", 1 - heads[coin]);
            }
        }
        return new Model(builder.build(), settings);
    }

    static Observation at(long seq, String state) {
        return new Observation(null, "t", seq, Observation.NO_TIME, null, state, null, false);
    }

    Arrival observe(Observation observation) {
        Arrival arrival = tracker.observe(track, observation, step);
        raised.addAll(step.detections());
        return arrival;
    }

    /** Each letter is a state. */
    Rig see(String states) {
        states.chars().forEach(state -> observe(at(Observation.NO_SEQ, Character.toString(state))));
        return this;
    }

    long count(Kind kind) {
        return raised.stream().filter(kind::equals).count();
    }
}
