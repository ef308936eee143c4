/** Monitoring offline. */
@NullMarked
package dev.discern.cli.tracking;

import org.jspecify.annotations.NullMarked;
