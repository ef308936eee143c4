package dev.discern.engine.detection;

import dev.discern.engine.BadInputException;
import dev.discern.engine.Progress;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The exact decision whether some policy achieves asymptotically perfect detection (Duan et al., arXiv 2112.12338), for
 * every state at once. For two candidates it agrees with their Algorithm 1. For more it keeps one layer for each set of
 * candidates that may remain, because their Algorithm 2 credits all candidates with an exit that only some can take.
 */
public final class Detectability {
    private final Model model;
    private final Layers layers;
    private final LayerSolution[] solutions;

    private Detectability(Model model, Supports supports, CandidateSet candidates, Progress progress) {
        this.model = model;
        layers = new Layers(model, supports, candidates, progress);
        solutions = new LayerSolution[layers.all().size()];
        LayerSolver solver = new LayerSolver(model, layers, solutions);
        for (int index = solutions.length - 1; index >= 0; index--) {
            progress.report("deciding detectability", 1 - (index + 1.0) / solutions.length);
            solutions[index] = solver.solve(layers.all().get(index));
        }
    }

    public static Detectability of(Model model, Progress progress) {
        int candidates = model.mdp().candidateCount();
        if (candidates < 2) {
            throw new BadInputException("detection needs at least 2 candidates, and this model has 1;"
                    + " the column \"model\" says which candidate a row belongs to");
        }
        return new Detectability(model, new Supports(model.mdp()), CandidateSet.all(candidates), progress);
    }

    /** The same question, had the model only these candidates. */
    Detectability among(CandidateSet candidates) {
        return new Detectability(model, layers.supports(), candidates, Progress.NONE);
    }

    public Model model() {
        return model;
    }

    public Layers layers() {
        return layers;
    }

    public LayerSolution solution(Layer layer) {
        return solutions[layer.index()];
    }

    /** The states from which detection is certain while every candidate remains. */
    public BitSet states() {
        return solutions[0].winning();
    }

    /** Whether detection is certain from every state in which a target may start. */
    public boolean isDetectable() {
        return Arrays.stream(model.start().states()).allMatch(states()::get);
    }

    /** Whether detection is certain from one of the model's states, in a layer that holds it. */
    public boolean wins(Layer layer, int state) {
        return layer.isDecided() || solution(layer).winning().get(layer.region().localOf(state));
    }
}
