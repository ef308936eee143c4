/** The Kafka topics, and the records by which the services tell each other things. */
@NullMarked
package dev.discern.formats.topics;

import org.jspecify.annotations.NullMarked;
