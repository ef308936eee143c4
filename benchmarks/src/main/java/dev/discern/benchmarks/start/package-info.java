/** How soon commands answer, and how soon the whole system is ready. */
@NullMarked
package dev.discern.benchmarks.start;

import org.jspecify.annotations.NullMarked;
