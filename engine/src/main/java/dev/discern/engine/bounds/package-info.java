/** Exact Bhattacharyya coefficients under the paper's policy, and the error bounds that follow from them. */
@NullMarked
package dev.discern.engine.bounds;

import org.jspecify.annotations.NullMarked;
