/** The present state of monitors and tracks, gathered from whichever instances hold it. */
@NullMarked
package dev.discern.monitorservice.status;

import org.jspecify.annotations.NullMarked;
