/** The reach-avoid solver beside PRISM, and on models that are hard for it. */
@NullMarked
package dev.discern.benchmarks.reach;

import org.jspecify.annotations.NullMarked;
