/** Proved bounds on the optimal values of one strongly connected part of an MDP, given the values around it. */
@NullMarked
package dev.discern.engine.reach.block;

import org.jspecify.annotations.NullMarked;
