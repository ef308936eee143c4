/** Follows a track: its belief, its verdict and its detections. Every interface of Discern goes through here. */
@NullMarked
package dev.discern.engine.track;

import org.jspecify.annotations.NullMarked;
