/** The solver service. It keeps no state, and runs each job in a JVM of its own. */
@NullMarked
package dev.discern.solverservice;

import org.jspecify.annotations.NullMarked;
