/** Observations that come by HTTP, on their way to Kafka. */
@NullMarked
package dev.discern.monitorservice.ingest;

import org.jspecify.annotations.NullMarked;
