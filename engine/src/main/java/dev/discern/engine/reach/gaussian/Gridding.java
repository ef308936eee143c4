package dev.discern.engine.reach.gaussian;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts the safe states outside the target into cells, each standing for its centre. No cell straddles the edge of a
 * set, so the error falls with the square of their width. The target is one state, and so is all that is not safe.
 */
public final class Gridding {
    public static final int TARGET = 0;
    public static final int OUTSIDE = 1;
    public static final int FIRST_POINT = 2;
    public static final long MAX_TRANSITIONS = 100_000_000;

    /** Cells further than this many standard deviations hold less than 1e-20 of the mass, and get no edge. */
    private static final double TAIL = 9.5;

    private final LinearSystem system;
    private final double[] controls;
    private final DoubleArrayList points = new DoubleArrayList();
    private final DoubleArrayList cellFrom = new DoubleArrayList();
    private final DoubleArrayList cellTo = new DoubleArrayList();
    /** The pieces of the line that are not cells, and which of the two states each is. */
    private final DoubleArrayList ends = new DoubleArrayList();

    private final IntArrayList endStates = new IntArrayList();

    /** A grid of about {@code cells} cells, and so many evenly spaced controls. */
    public Gridding(LinearSystem system, int cells, int controlCount) {
        if (cells < 1 || controlCount < 1 || (double) cells * controlCount > MAX_TRANSITIONS / 10.0) {
            throw new BadInputException("cells and actions must be at least 1, and their product at most 10000000");
        }
        this.system = system;
        Span range = system.controls();
        int steps = range.length() == 0 ? 0 : controlCount - 1;
        controls = IntStream.rangeClosed(0, steps)
                .mapToDouble(i -> steps == 0
                        ? (range.from() + range.to()) / 2
                        : (range.from() * (steps - i) + range.to() * i) / steps)
                .toArray();
        cut(cells);
    }

    /** The state for a start at exactly {@code x}; one is added, which nothing enters, if no cell has it as centre. */
    public int startAt(double x) {
        if (system.isTarget(x) || !system.isSafe(x)) {
            return system.isTarget(x) ? TARGET : OUTSIDE;
        }
        if (!points.contains(x)) {
            points.add(x);
        }
        return FIRST_POINT + points.indexOf(x);
    }

    /** The point for which each state from {@link #FIRST_POINT} on stands. */
    public double[] points() {
        return points.toDoubleArray();
    }

    /** The control of each choice of such a state. */
    public double[] controls() {
        return controls.clone();
    }

    public Mdp mdp() {
        int choices = FIRST_POINT + points.size() * controls.length;
        int[] firstChoice = new int[FIRST_POINT + points.size() + 1];
        Arrays.setAll(
                firstChoice,
                state -> Math.min(state, FIRST_POINT) + Math.max(0, state - FIRST_POINT) * controls.length);
        int[] firstEdge = new int[choices + 1];
        for (int choice = 0; choice < choices; choice++) {
            int edges = choice < FIRST_POINT ? 1 : exitCount() + cellAt(choice, TAIL) - cellAt(choice, -TAIL);
            firstEdge[choice + 1] = firstEdge[choice] + edges;
            if (firstEdge[choice + 1] > MAX_TRANSITIONS) {
                throw new BadInputException("the grid has more transitions than the limit of " + MAX_TRANSITIONS
                        + "; use fewer cells or actions");
            }
        }
        Mdp mdp = new Mdp(
                new ChoiceGraph(firstChoice, firstEdge, new int[firstEdge[choices]]), new double[firstEdge[choices]]);
        for (int state = 0; state < FIRST_POINT; state++) {
            mdp.graph().successor()[state] = state;
            mdp.probability()[state] = 1;
        }
        IntStream.range(FIRST_POINT, choices).parallel().forEach(choice -> fill(mdp, choice));
        return mdp;
    }

    private void cut(int cells) {
        double[] edges = DoubleStream.concat(
                        DoubleStream.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY),
                        Stream.concat(system.safe().stream(), system.target().stream())
                                .flatMapToDouble(span -> DoubleStream.of(span.from() + 0.0, span.to() + 0.0)))
                .distinct()
                .sorted()
                .toArray();
        double total = IntStream.range(1, edges.length)
                .filter(i -> kind(edges[i - 1], edges[i]) == FIRST_POINT)
                .mapToDouble(i -> edges[i] - edges[i - 1])
                .sum();
        for (int i = 1; i < edges.length; i++) {
            double from = edges[i - 1];
            double to = edges[i];
            int kind = kind(from, to);
            long count = kind == FIRST_POINT ? Math.max(1, Math.round(cells * (to - from) / total)) : 0;
            for (int cell = 0; cell < count; cell++) {
                cellFrom.add((from * (count - cell) + to * cell) / count);
                cellTo.add((from * (count - cell - 1) + to * (cell + 1)) / count);
                points.add((from * (2 * (count - cell) - 1) + to * (2 * cell + 1)) / (2 * count));
            }
            if (count == 0) {
                ends.add(from);
                ends.add(to);
                endStates.add(kind);
            }
        }
    }

    private int kind(double from, double to) {
        double inside = Math.max(from, -Double.MAX_VALUE) / 2 + Math.min(to, Double.MAX_VALUE) / 2;
        return system.isTarget(inside) ? TARGET : system.isSafe(inside) ? FIRST_POINT : OUTSIDE;
    }

    private int exitCount() {
        return (endStates.contains(TARGET) ? 1 : 0) + (endStates.contains(OUTSIDE) ? 1 : 0);
    }

    private double mean(int choice) {
        double x = points.getDouble((choice - FIRST_POINT) / controls.length);
        return system.a() * x + system.b() * controls[(choice - FIRST_POINT) % controls.length] + system.c();
    }

    /** For a negative distance the first cell within it of a choice's mean, and for a positive one the first beyond. */
    private int cellAt(int choice, double deviations) {
        DoubleArrayList edges = deviations < 0 ? cellTo : cellFrom;
        int found = Arrays.binarySearch(edges.elements(), 0, edges.size(), mean(choice) + deviations * system.sigma());
        return found < 0 ? -found - 1 : found + (deviations < 0 ? 0 : 1);
    }

    private void fill(Mdp mdp, int choice) {
        Noise noise = new Noise(mean(choice), system.sigma());
        double[] exits = new double[FIRST_POINT];
        for (int end = 0; end < endStates.size(); end++) {
            exits[endStates.getInt(end)] += noise.mass(ends.getDouble(2 * end), ends.getDouble(2 * end + 1));
        }
        int first = mdp.graph().firstEdge()[choice];
        int edge = first;
        for (int state = 0; state < FIRST_POINT; state++) {
            if (endStates.contains(state)) {
                mdp.graph().successor()[edge] = state;
                mdp.probability()[edge++] = exits[state];
            }
        }
        for (int cell = cellAt(choice, -TAIL); edge < mdp.graph().firstEdge()[choice + 1]; cell++) {
            mdp.graph().successor()[edge] = FIRST_POINT + cell;
            mdp.probability()[edge++] = noise.mass(cellFrom.getDouble(cell), cellTo.getDouble(cell));
        }
        if (!Mdp.normalise(mdp.probability(), first, edge)) {
            throw new BadInputException("the coefficients are too large to compute with");
        }
    }
}
