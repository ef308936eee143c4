/** Monitors and their revisions. */
@NullMarked
package dev.discern.modelservice.monitors;

import org.jspecify.annotations.NullMarked;
