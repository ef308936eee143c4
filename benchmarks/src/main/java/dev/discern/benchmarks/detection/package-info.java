/** Benchmarks of deciding detectability and of the policies. */
@NullMarked
package dev.discern.benchmarks.detection;

import org.jspecify.annotations.NullMarked;
