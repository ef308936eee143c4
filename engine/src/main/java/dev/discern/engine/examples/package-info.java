/** The two experiments of the detection paper, as models. */
@NullMarked
package dev.discern.engine.examples;

import org.jspecify.annotations.NullMarked;
