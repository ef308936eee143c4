/** Reaching a target before a forbidden set, and kindred objectives, with intervals that hold the true values. */
@NullMarked
package dev.discern.engine.reach;

import org.jspecify.annotations.NullMarked;
