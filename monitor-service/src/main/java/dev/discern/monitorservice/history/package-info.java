/** Each monitor's detections, on disk and over HTTP. */
@NullMarked
package dev.discern.monitorservice.history;

import org.jspecify.annotations.NullMarked;
