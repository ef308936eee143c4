/** A Kafka Streams state store that is small in memory and cheap to log. */
@NullMarked
package dev.discern.monitorservice.store;

import org.jspecify.annotations.NullMarked;
