/** The service that applies policies to live tracks, and is the system's public address. */
@NullMarked
package dev.discern.monitorservice;

import org.jspecify.annotations.NullMarked;
