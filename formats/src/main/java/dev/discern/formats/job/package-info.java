/** The kinds of work that the solver service runs. The command line calls the same code. */
@NullMarked
package dev.discern.formats.job;

import org.jspecify.annotations.NullMarked;
