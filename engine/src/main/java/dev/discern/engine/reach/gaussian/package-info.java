/** A scalar linear system with Gaussian noise, cut into a finite MDP. */
@NullMarked
package dev.discern.engine.reach.gaussian;

import org.jspecify.annotations.NullMarked;
