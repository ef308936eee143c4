package dev.discern.engine.learning;

import dev.discern.engine.BadInputException;
import dev.discern.engine.evaluation.Log;
import dev.discern.engine.model.Names;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a log shows, numbered for counting. An <em>event</em> is one outcome of a <em>question</em>. Each state asks
 * whether a track goes on or ends there, and each action tried in a state asks where the track goes next. The states'
 * questions come first, with two events each.
 */
final class Events {
    /** The most that classes times events may come to. */
    static final long MAX_CELLS = 40_000_000;

    private static final String ONLY_ACTION = "observe";
    private static final int NONE = -1;
    private static final int SEVERAL = -2;
    private static final int STATE_BITS = 22;
    private static final int ACTION_BITS = 17;

    private final Log log;
    private final boolean endings;
    private final Names actions;
    private final int stateEvents;
    /** For each row, the transition into it in order of first sight, or NONE. */
    private final int[] transitionOfRow;

    private final int[] eventOfTransition;
    /** State, action and next state of each transition event, in ascending order. */
    private final long[] keys;

    private final int[] firstEvent;

    Events(Log log, boolean endings) {
        this.log = log;
        this.endings = endings;
        actions = Names.of(log.names().actions().toList());
        stateEvents = 2 * log.names().states().size();
        transitionOfRow = new int[log.size().rows()];
        Long2IntOpenHashMap seen = number();
        keys = seen.keySet().toLongArray();
        Arrays.sort(keys);
        eventOfTransition = new int[keys.length];
        IntArrayList first =
                IntArrayList.toList(IntStream.range(0, stateEvents / 2).map(Events::goingOn));
        for (int i = 0; i < keys.length; i++) {
            eventOfTransition[seen.get(keys[i])] = stateEvents + i;
            if (i == 0 || keys[i] >>> STATE_BITS != keys[i - 1] >>> STATE_BITS) {
                first.add(stateEvents + i);
            }
        }
        first.add(count());
        firstEvent = first.toIntArray();
    }

    static int goingOn(int state) {
        return 2 * state;
    }

    static int ending(int state) {
        return 2 * state + 1;
    }

    Log log() {
        return log;
    }

    boolean hasEndings() {
        return endings;
    }

    Names actions() {
        return actions;
    }

    int classes() {
        return log.names().labels().size();
    }

    int count() {
        return stateEvents + keys.length;
    }

    int questions() {
        return firstEvent.length - 1;
    }

    /** The first question about an action. */
    int firstChoice() {
        return stateEvents / 2;
    }

    int firstEvent(int question) {
        return firstEvent[question];
    }

    int state(int event) {
        return (int) (keys[event - stateEvents] >>> (STATE_BITS + ACTION_BITS));
    }

    int action(int event) {
        return (int) (keys[event - stateEvents] >>> STATE_BITS) & ((1 << ACTION_BITS) - 1);
    }

    int next(int event) {
        return (int) keys[event - stateEvents] & ((1 << STATE_BITS) - 1);
    }

    /** Gives the events of a track in order. Where endings are learned, going on precedes each transition. */
    void forEach(int track, IntConsumer consumer) {
        int last = log.firstRow()[track + 1] - 1;
        for (int row = log.firstRow()[track] + 1; row <= last; row++) {
            if (transitionOfRow[row] != NONE) {
                if (endings) {
                    consumer.accept(goingOn(log.state()[row - 1]));
                }
                consumer.accept(eventOfTransition[transitionOfRow[row]]);
            }
        }
        if (endings && log.ended().get(track) && log.state()[last] != Log.OFF_SITE) {
            consumer.accept(ending(log.state()[last]));
        }
    }

    /** By class and event, how often the wanted tracks show it. */
    int[][] counts(IntPredicate wanted) {
        int[][] counts = new int[classes()][count()];
        for (int track = 0; track < log.trackCount(); track++) {
            if (wanted.test(track)) {
                int[] own = counts[log.label()[track]];
                forEach(track, event -> own[event]++);
            }
        }
        return counts;
    }

    /** By class, how often it met a question. */
    int[] totals(int[][] counts, int question) {
        int[] totals = new int[counts.length];
        Arrays.setAll(totals, own -> total(counts[own], question));
        return totals;
    }

    int total(int[] counts, int question) {
        int total = 0;
        for (int event = firstEvent[question]; event < firstEvent[question + 1]; event++) {
            total += counts[event];
        }
        return total;
    }

    private Long2IntOpenHashMap number() {
        int[] onlyAction = onlyActions();
        Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
        seen.defaultReturnValue(NONE);
        for (int row = 0; row < transitionOfRow.length; row++) {
            transitionOfRow[row] = NONE;
            if (log.isTransition(row)) {
                int state = log.state()[row - 1];
                int action = log.action()[row] == Log.NO_ACTION ? implied(onlyAction, state) : log.action()[row];
                long key = ((long) state << ACTION_BITS | action) << STATE_BITS | log.state()[row];
                int known = seen.get(key);
                transitionOfRow[row] = known == NONE ? add(seen, key) : known;
            }
        }
        if (seen.isEmpty()) {
            throw new BadInputException(
                    log.size().gaps() > 0
                            ? "the log has no transitions, because seq never rises by 1; if it counts frames or seconds, name it as the time, with the columns option time=seq"
                            : "the log has no transitions: no track has two rows in a row on the site");
        }
        return seen;
    }

    private int add(Long2IntOpenHashMap seen, long key) {
        if (((long) stateEvents + seen.size()) * classes() > MAX_CELLS) {
            throw new BadInputException(
                    "classes times different transitions is past the limit of 40 million; use coarser states");
        }
        seen.put(key, seen.size());
        return seen.size() - 1;
    }

    private int[] onlyActions() {
        int[] only = new int[stateEvents / 2];
        Arrays.fill(only, actions.size() == 1 ? 0 : NONE);
        for (int row = 0; row < transitionOfRow.length && actions.size() > 1; row++) {
            if (log.isTransition(row) && log.action()[row] != Log.NO_ACTION) {
                int state = log.state()[row - 1];
                only[state] = only[state] == NONE || only[state] == log.action()[row] ? log.action()[row] : SEVERAL;
            }
        }
        return only;
    }

    private int implied(int[] onlyAction, int state) {
        if (onlyAction[state] == SEVERAL) {
            throw new BadInputException("a row that follows state \""
                    + log.names().states().name(state) + "\" has no action, and that state has several;"
                    + " a row's action is the one that led to it, so only a track's first row goes without");
        }
        if (onlyAction[state] == NONE) {
            onlyAction[state] = actions.add(ONLY_ACTION);
        }
        return onlyAction[state];
    }
}
