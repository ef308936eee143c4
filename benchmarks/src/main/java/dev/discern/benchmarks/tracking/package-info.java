/** How fast observations are followed offline. */
@NullMarked
package dev.discern.benchmarks.tracking;

import org.jspecify.annotations.NullMarked;
