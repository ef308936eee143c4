package dev.discern.engine.detection;

import dev.discern.engine.graph.EndComponents;
import java.util.BitSet;

/**
 * Where one layer wins, by local numbers.
 *
 * @param winning the states from which detection is certain, without entering a forbidden state
 * @param allowed the choices that keep it so; playing uniformly among them wins
 * @param components the maximal end components of the choices whose exits all win
 * @param informative the states of those components that tell apart every pair that counts
 * @param safe the states from which forbidden states can be avoided for ever
 * @param safeChoices the choices that keep it so
 */
public record LayerSolution(
        BitSet winning,
        BitSet allowed,
        EndComponents components,
        BitSet informative,
        BitSet safe,
        BitSet safeChoices) {}
