/** Learns a model from a labelled log, with thresholds that hold on tracks it was not fitted to. */
@NullMarked
package dev.discern.engine.learning;

import org.jspecify.annotations.NullMarked;
