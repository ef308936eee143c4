package dev.discern.monitorservice.tracks;

import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Arrival;
import dev.discern.engine.track.Observation;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Catalog;
import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.tracks.Revision.Engine;
import dev.discern.monitorservice.tracks.Shelf.Item;
import java.util.List;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Applies one observation to its track and publishes what comes of it, or says why it is too soon. */
final class Stepper {
    private static final Logger LOG = Logger.getLogger(Stepper.class);

    /** What became of an observation. Unless it is done, nothing has changed. */
    enum Outcome {
        DONE,
        AHEAD,
        NOT_READY
    }

    private final State state;
    private final Surroundings surroundings;
    private final Catalog catalog;
    private final Outputs outputs;

    Stepper(State state, Surroundings surroundings, Outputs outputs) {
        this.state = state;
        this.surroundings = surroundings;
        this.catalog = surroundings.catalog();
        this.outputs = outputs;
    }

    /** {@code overdue} says that the observations missing before this one are given up. */
    Outcome attempt(Incoming incoming, boolean overdue) {
        MonitorDefinition monitor = catalog.monitor(incoming.monitor());
        if (monitor == null) {
            return withoutMonitor(incoming);
        }
        Revision newest = state.revisions().of(monitor);
        Entry entry = state.tracks().find(incoming.key());
        if (entry.exists() && state.tracks().revision(entry).tally != newest.tally) {
            return replacingDeleted(entry, incoming, overdue);
        }
        Track track = entry.exists()
                ? state.tracks().read(entry)
                : new Track(incoming.observation().track(), incoming.sent().millis());
        boolean continues = track.isOpen() && !track.startsRun(incoming.observation());
        Revision revision = continues ? state.tracks().revision(entry) : newest;
        Engine engine;
        try {
            engine = revision.engine(catalog);
        } catch (BadInputException e) {
            return refuse(incoming, String.valueOf(e.getMessage()));
        }
        return engine == null
                ? Outcome.NOT_READY
                : admit(incoming, new Subject(entry, track, revision, engine), overdue);
    }

    /** Counts the rejection for the monitor that the record or its key names, if that exists. */
    void reject(Sent sent, @Nullable String named, String reason) {
        String name = named == null && sent.key() != null ? TrackKey.monitor(sent.key()) : named;
        MonitorDefinition monitor = name == null ? null : catalog.monitor(name);
        if (monitor == null) {
            Tally.meter(surroundings.meters(), Count.REJECTIONS, "").increment();
        } else {
            state.revisions().of(monitor).tally.add(Count.REJECTIONS);
        }
        outputs.reject(new Rejection(sent, monitor == null ? named : name, reason, outputs.now()));
    }

    private Outcome withoutMonitor(Incoming incoming) {
        long patience = surroundings.capacity().isWaitingFull()
                ? 0
                : surroundings.unknownMonitorWait().toMillis();
        return catalog.completeAsOf(incoming.monitor()) < incoming.arrived() + patience
                ? Outcome.NOT_READY
                : refuse(incoming, "there is no monitor \"" + incoming.monitor() + "\"");
    }

    /** The stored track belongs to another monitor of the same name. */
    private Outcome replacingDeleted(Entry entry, Incoming incoming, boolean overdue) {
        if (!state.revisions().isCatalogCurrent(incoming.monitor())) {
            return Outcome.NOT_READY;
        }
        state.tracks().remove(entry);
        return attempt(incoming, overdue);
    }

    /** Sensors that count from 1 should not wait for a seq 0 on every track, so that is learned from the first. */
    private static boolean isAhead(Track track, Incoming incoming, Tally tally) {
        Observation observation = incoming.observation();
        tally.countsFromZero |= observation.seq() == 0;
        boolean isFirst = observation.seq() == 1
                && tally.countsFromOne
                && !tally.countsFromZero
                && incoming.isKeyed()
                && track.startsRun(observation);
        return !isFirst && track.isAhead(observation);
    }

    /** Applies what an old run holds back, lest it become part of the run that reuses the id. False if nothing. */
    private boolean endRun(Incoming first) {
        List<Item> held = state.ahead().before(first.key(), first.observation().time());
        held.forEach(state.ahead()::remove);
        for (Item item : held) {
            if (attempt(item.incoming(), true) != Outcome.DONE) {
                state.waiting().add(item.incoming());
            }
        }
        return !held.isEmpty();
    }

    private Outcome admit(Incoming incoming, Subject subject, boolean overdue) {
        Track track = subject.track();
        Tally tally = subject.revision().tally;
        if (!overdue && isAhead(track, incoming, tally)) {
            return Outcome.AHEAD;
        }
        if (track.startsRun(incoming.observation())) {
            if (track.isOpen() && endRun(incoming)) {
                return attempt(incoming, overdue);
            }
            String full = track.isOpen() ? null : surroundings.capacity().refusal();
            if (full != null) {
                return refuse(incoming, full);
            }
            tally.countsFromOne |= incoming.observation().seq() == 1;
        }
        Step step = subject.engine().step();
        Arrival arrival;
        try {
            arrival = subject.engine().tracker().observe(track, incoming.observation(), step);
        } catch (RuntimeException e) {
            // It would fail again on every replay, and stop the partition. The stored track is still as it was.
            LOG.error("The tracker failed on an observation", e);
            return refuse(incoming, "Discern failed on this observation; the monitor's log has the cause");
        }
        switch (arrival) {
            case STEP -> publish(incoming, subject);
            case DUPLICATE -> tally.add(Count.DUPLICATES);
            case LATE -> tally.add(Count.LATE);
            case REFUSED -> refuse(incoming, step.reason());
        }
        return Outcome.DONE;
    }

    private void publish(Incoming incoming, Subject subject) {
        long micros = incoming.sent().millis() * 1_000;
        Engine engine = subject.engine();
        String name = incoming.observation().track();
        state.tracks().write(subject, state.clock().millis());
        outputs.step(incoming.key(), engine.writer().step(name, subject.track(), engine.step(), micros));
        outputs.detections(subject, micros);
        subject.revision().tally.add(Count.OBSERVATIONS);
        if (engine.step().gap() > 0) {
            subject.revision().tally.add(Count.GAPS);
        }
    }

    private Outcome refuse(Incoming incoming, String reason) {
        reject(incoming.sent(), incoming.monitor(), reason);
        return Outcome.DONE;
    }
}
