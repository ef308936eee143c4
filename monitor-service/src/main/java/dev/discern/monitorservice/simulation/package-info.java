/** Simulated targets, which follow a monitor's advice through Kafka as real ones would. */
@NullMarked
package dev.discern.monitorservice.simulation;

import org.jspecify.annotations.NullMarked;
