/** Runs a real Kafka, a real PostgreSQL and the three services as child processes, without containers. */
@NullMarked
package dev.discern.stack;

import org.jspecify.annotations.NullMarked;
