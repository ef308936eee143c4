/** How fast logs are learned from and evaluated. */
@NullMarked
package dev.discern.benchmarks.learning;

import org.jspecify.annotations.NullMarked;
