package dev.discern.monitorservice.tracks;

import dev.discern.monitorservice.catalog.Catalog;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.InstantSource;
import java.util.function.LongSupplier;

/**
 * What all of an instance's partitions share.
 *
 * @param watermark the time before which every observation has reached its track
 */
public record Surroundings(
        int partitions,
        InstantSource clock,
        Catalog catalog,
        LongSupplier watermark,
        Capacity capacity,
        Duration unknownMonitorWait,
        MeterRegistry meters) {}
