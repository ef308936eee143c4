package dev.discern.monitorservice.tracks;

import dev.discern.engine.policy.Policy;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import dev.discern.formats.events.EventSource;
import dev.discern.formats.events.EventWriter;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Catalog;
import org.jspecify.annotations.Nullable;

/** One revision of a monitor, which the tracks that began under it keep to their end. */
final class Revision {
    final int number;
    final MonitorDefinition definition;
    final Tally tally;

    /** How many stored tracks refer to it, and how many of them are open. */
    long stored;

    long live;
    private @Nullable Engine engine;

    /** The policy made ready for one thread. */
    record Engine(Tracker tracker, Step step, EventWriter writer) {
        static Engine of(MonitorDefinition monitor, Policy policy) {
            TrackerOptions options =
                    new TrackerOptions(monitor.seed(), monitor.sensorErrorRate(), monitor.switchingRate());
            Tracker tracker = new Tracker(policy.model(), policy, options);
            EventSource source = new EventSource(monitor.name(), monitor.id(), monitor.policy(), policy.detectable());
            return new Engine(tracker, tracker.newStep(), new EventWriter(policy.model(), source));
        }
    }

    Revision(int number, MonitorDefinition definition, Tally tally) {
        this.number = number;
        this.definition = definition;
        this.tally = tally;
    }

    /** Null while the policy is loading; see {@link Catalog#policy}. */
    @Nullable
    Engine engine(Catalog catalog) {
        if (engine == null) {
            Policy policy = catalog.policy(definition);
            engine = policy == null ? null : Engine.of(definition, policy);
        }
        return engine;
    }

    void dropEngine() {
        engine = null;
    }
}
