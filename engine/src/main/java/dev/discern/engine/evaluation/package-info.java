/** Replays labelled logs through the tracker, and scores the verdicts. */
@NullMarked
package dev.discern.engine.evaluation;

import org.jspecify.annotations.NullMarked;
