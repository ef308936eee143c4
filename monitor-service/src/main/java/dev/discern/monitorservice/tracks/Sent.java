package dev.discern.monitorservice.tracks;

import org.jspecify.annotations.Nullable;

/** A record as its sender wrote it, with the time at which Kafka took it, in epoch milliseconds. */
public record Sent(byte @Nullable [] key, byte @Nullable [] value, long millis) {}
