/** The Kafka Streams application: its topology, its settings and its progress. */
@NullMarked
package dev.discern.monitorservice.stream;

import org.jspecify.annotations.NullMarked;
