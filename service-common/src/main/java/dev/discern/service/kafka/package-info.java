/** Kafka's client settings, the topics, and a follower of compacted ones. */
@NullMarked
package dev.discern.service.kafka;

import org.jspecify.annotations.NullMarked;
