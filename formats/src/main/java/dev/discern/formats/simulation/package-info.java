/** Simulation as a job and as a report. */
@NullMarked
package dev.discern.formats.simulation;

import org.jspecify.annotations.NullMarked;
