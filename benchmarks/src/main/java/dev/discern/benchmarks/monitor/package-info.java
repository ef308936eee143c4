/** The monitor service beside a plain copy and beside the same job on other engines. */
@NullMarked
package dev.discern.benchmarks.monitor;

import org.jspecify.annotations.NullMarked;
