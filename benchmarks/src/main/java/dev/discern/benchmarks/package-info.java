/** What the benchmarks share. */
@NullMarked
package dev.discern.benchmarks;

import org.jspecify.annotations.NullMarked;
