package dev.discern.engine.evaluation;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.model.Names;
import dev.discern.engine.track.Step;
import dev.discern.engine.track.Track;
import dev.discern.engine.track.Tracker;
import dev.discern.engine.track.TrackerOptions;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Runs the tracks of a log through the tracker that monitors use. */
public final class Replay {
    private static final int ROWS_BETWEEN_REPORTS = 1 << 20;
    private static final int MOST_WORKERS = 8;
    private static final int REFUSED = -2;

    private final Log log;
    private final Tracker tracker;
    private final MultiMdp mdp;
    private final int[] stateOf;
    private final int[] actionOf;

    /** Hears of whole tracks, one after another. */
    public interface Listener {
        /** An observation has been applied; {@code number} counts from 0 in its track. */
        void step(int track, int number, Step step);

        /** The track is over. A monitor would have refused {@code refused} of its rows, for their actions. */
        void finish(int track, int refused);
    }

    public Replay(Log log, Model model, TrackerOptions options) {
        this.log = log;
        tracker = Tracker.withoutPolicy(model, options);
        mdp = model.mdp();
        stateOf = Log.indices(mdp.states(), log.names().states());
        actionOf = Log.indices(mdp.actions(), log.names().actions());
    }

    /** How many listeners keep the processors busy. */
    public static int workers() {
        return Math.min(MOST_WORKERS, Runtime.getRuntime().availableProcessors());
    }

    public boolean knowsAnyState() {
        return IntStream.of(stateOf).anyMatch(state -> state != Names.ABSENT);
    }

    /** Shares the wanted tracks out among the listeners, which run side by side. */
    public void run(IntPredicate wanted, List<? extends Listener> listeners, Progress progress) {
        int[] firstRow = log.firstRow();
        for (int done = 0; done < log.trackCount(); ) {
            progress.report(
                    "replaying the log", (double) firstRow[done] / log.size().rows());
            int from = done;
            do {
                done++;
            } while (done < log.trackCount() && firstRow[done] - firstRow[from] < ROWS_BETWEEN_REPORTS);
            long count = (long) done - from;
            int parts = listeners.size();
            IntStream.range(0, parts).parallel().forEach(part -> {
                Step step = tracker.newStep();
                for (int track = from + (int) (count * part / parts);
                        track < from + count * (part + 1) / parts;
                        track++) {
                    if (wanted.test(track)) {
                        replay(track, step, listeners.get(part));
                    }
                }
            });
        }
    }

    private void replay(int index, Step step, Listener listener) {
        Track track = Track.replayed();
        int first = log.firstRow()[index];
        int last = log.firstRow()[index + 1] - 1;
        int refused = 0;
        int from = Step.NONE;
        for (int row = first; row <= last; row++) {
            int next = log.state()[row] == Log.OFF_SITE ? Step.NONE : stateOf[log.state()[row]];
            if (row == first) {
                tracker.begin(track, next, step);
            } else if (from == Step.NONE || next == Step.NONE || log.action()[row] == Log.PLACED) {
                tracker.place(track, next, step);
            } else {
                int choice = choice(from, log.action()[row]);
                if (choice == REFUSED) {
                    refused++;
                    // Only by its seq does a monitor see that a row is missing.
                    from = log.bySeq() ? Step.NONE : from;
                    continue;
                }
                tracker.move(track, choice, next, step);
            }
            if (row == last && log.ended().get(index)) {
                tracker.end(track, step);
            }
            listener.step(index, row - first, step);
            from = next;
        }
        listener.finish(index, refused);
    }

    private int choice(int state, int logged) {
        int action = logged == Log.NO_ACTION ? Names.ABSENT : actionOf[logged];
        if (action != Names.ABSENT) {
            return mdp.choiceOf(state, action);
        }
        return tracker.needsAction(state, logged != Log.NO_ACTION)
                ? REFUSED
                : mdp.graph().firstChoice()[state];
    }
}
