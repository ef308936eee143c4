/** The structure of an MDP without its probabilities, and the algorithms that need no more. */
@NullMarked
package dev.discern.engine.graph;

import org.jspecify.annotations.NullMarked;
