/** Simulated targets, and what a policy achieves against them. */
@NullMarked
package dev.discern.engine.simulation;

import org.jspecify.annotations.NullMarked;
