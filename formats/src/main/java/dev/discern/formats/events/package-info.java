/** Observations, steps, detections and track state as bytes. */
@NullMarked
package dev.discern.formats.events;

import org.jspecify.annotations.NullMarked;
