/** The expected gain of a Markov chain until it exits: sparse linear systems, solved without cancellation. */
@NullMarked
package dev.discern.engine.reach.linear;

import org.jspecify.annotations.NullMarked;
