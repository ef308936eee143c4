package dev.discern.monitorservice.ingest;

import java.util.List;

/** What Kafka now has of a request. {@code errors} names the first few of the rejected records. */
public record Receipt(int accepted, int rejected, List<Fault> errors) {
    public record Fault(long line, String reason) {}
}
