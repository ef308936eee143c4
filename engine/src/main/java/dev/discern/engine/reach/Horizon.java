package dev.discern.engine.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Cores;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Predecessors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Optimal values within at most so many transitions. States go in tiles of neighbouring numbers, and a step visits only
 * the tiles whose successors changed in the step before: most values are still 0, or have settled.
 */
public final class Horizon {
    public static final int MAX_STEPS = 100_000_000;

    private static final int SLICES = 32;
    private static final int PARALLEL_EDGES = 100_000;

    private final Problem problem;
    private final Recursion recursion;
    private final Recursion.Lanes[] lanes = new Recursion.Lanes[Cores.COUNT];
    private final BitSet stops;
    private final int[] choices;
    private final Tiles tiles;
    private final Schedule.@Nullable Builder schedule;
    /** The tiles that changed in the step before, and so differ between the two vectors. */
    private final boolean[] changed;

    private double[] later;
    private double[] now;
    private boolean[] due;
    private boolean[] dueNext;
    private int stepsLeft;

    private Horizon(Problem problem, Schedule.@Nullable Builder schedule) {
        this.problem = problem;
        this.schedule = schedule;
        ChoiceGraph graph = problem.mdp().graph();
        recursion = new Recursion(problem);
        Arrays.setAll(lanes, core -> recursion.new Lanes());
        stops = problem.stops();
        choices = new Payoff(problem).start(graph.allChoices()).policy();
        later = recursion.start(graph.allChoices());
        now = later.clone();
        tiles = Tiles.of(problem.mdp(), stops);
        changed = new boolean[tiles.count()];
        due = new boolean[tiles.count()];
        dueNext = new boolean[tiles.count()];
        Arrays.fill(due, true);
    }

    /**
     * The solution's choices are the first to make.
     *
     * @param schedule if given, receives the whole policy
     */
    public static Solution solve(Problem problem, int steps, Limits limits, Schedule.@Nullable Builder schedule) {
        requireSteps(steps);
        return new Horizon(problem, schedule).run(steps, limits);
    }

    public static void requireSteps(int steps) {
        if (steps < 0 || steps > MAX_STEPS) {
            throw new BadInputException("horizon: " + steps + " must be from 0 to " + MAX_STEPS);
        }
    }

    private Solution run(int steps, Limits limits) {
        Clock clock = new Clock(limits);
        long work = problem.mdp().graph().edgeCount();
        boolean late = false;
        while (stepsLeft < steps && !late) {
            clock.advanceTo((double) stepsLeft / steps);
            late = stepsLeft + 1 < steps && clock.getAsBoolean();
            // Once nothing changes, nothing ever will.
            stepsLeft = work == 0 ? steps : stepsLeft + 1;
            boolean last = stepsLeft == steps || late;
            if (last) {
                Arrays.fill(due, true);
            }
            work = step(last || schedule != null, work > PARALLEL_EDGES);
        }
        return new Payoff(problem)
                .finish(recursion.bounds(later, choices, stepsLeft, steps), limits.precision(), clock);
    }

    /** Returns the number of edges in the tiles that changed. */
    private long step(boolean choosing, boolean parallel) {
        int share = due.length / SLICES + 1;
        LongAdder work = new LongAdder();
        if (parallel) {
            Cores.share(
                    SLICES,
                    (core, slice) -> work.add(
                            visit(slice * share, Math.min(due.length, (slice + 1) * share), choosing, lanes[core])));
        } else {
            work.add(visit(0, due.length, choosing, lanes[0]));
        }
        double[] values = later;
        later = now;
        now = values;
        boolean[] cleared = due;
        due = dueNext;
        dueNext = cleared;
        return work.sum();
    }

    private long visit(int fromTile, int toTile, boolean choosing, Recursion.Lanes lanes) {
        ChoiceGraph graph = problem.mdp().graph();
        Predecessors dependants = tiles.dependants();
        long work = 0;
        for (int tile = fromTile; tile < toTile; tile++) {
            int from = tiles.firstState()[tile];
            int to = tiles.firstState()[tile + 1];
            if (!due[tile]) {
                if (changed[tile]) {
                    System.arraycopy(later, from, now, from, to - from);
                    changed[tile] = false;
                }
                continue;
            }
            due[tile] = false;
            if (recursion.isPlain() && tiles.regular().get(tile)) {
                lanes.update(from, to, later, now);
            } else {
                update(from, to);
            }
            changed[tile] = !Arrays.equals(now, from, to, later, from, to);
            if (changed[tile]) {
                work += graph.firstEdge()[graph.firstChoice()[to]] - graph.firstEdge()[graph.firstChoice()[from]];
                for (int at = dependants.firstEntering()[tile]; at < dependants.firstEntering()[tile + 1]; at++) {
                    dueNext[dependants.entering()[at]] = true;
                }
            }
            if (choosing) {
                choose(from, to);
            }
        }
        return work;
    }

    private void update(int from, int to) {
        for (int state = from; state < to; state++) {
            if (!stops.get(state)) {
                now[state] = recursion.best(state, later);
            }
        }
    }

    private void choose(int from, int to) {
        for (int state = from; state < to; state++) {
            int choice = stops.get(state) ? choices[state] : recursion.choose(state, choices[state], now[state], later);
            if (schedule != null && (choice != choices[state] || stepsLeft == 1)) {
                synchronized (schedule) {
                    schedule.add(state, stepsLeft, choice);
                }
            }
            choices[state] = choice;
        }
    }
}
