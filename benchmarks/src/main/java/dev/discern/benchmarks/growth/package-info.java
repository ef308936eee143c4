/** How the time and memory of every command and route grow with ten times the input. */
@NullMarked
package dev.discern.benchmarks.growth;

import org.jspecify.annotations.NullMarked;
