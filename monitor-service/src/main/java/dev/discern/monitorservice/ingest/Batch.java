package dev.discern.monitorservice.ingest;

import dev.discern.engine.BadInputException;
import dev.discern.formats.events.ObservationRecords;
import dev.discern.monitorservice.tracks.Incoming;
import dev.discern.monitorservice.tracks.Sent;
import dev.discern.service.http.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.producer.ProducerRecord;

/** The records of one request, keyed by track. Unusable ones go along, so that the rejected topic gets them too. */
final class Batch implements ObservationRecords.Sink, AutoCloseable {
    static final int MOST_RECORDS = 250_000;

    /** What a record costs on the heap besides its value. */
    static final int OVERHEAD = 200;

    private static final int MOST_FAULTS_LISTED = 20;

    private final Semaphore memory;
    private final List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
    private final List<Receipt.Fault> faults = new ArrayList<>();
    private int rejected;
    private int reserved;

    /** {@code memory} has a permit for each byte that all requests together may hold. */
    Batch(Semaphore memory) {
        this.memory = memory;
    }

    @Override
    public void record(byte[] bytes, int offset, int length, long line) {
        reserve(length + OVERHEAD);
        byte[] value = Arrays.copyOfRange(bytes, offset, offset + length);
        byte[] key = null;
        try {
            key = Incoming.parse(new Sent(null, value, 0), 0).key();
        } catch (BadInputException e) {
            if (rejected++ < MOST_FAULTS_LISTED) {
                faults.add(new Receipt.Fault(line, String.valueOf(e.getMessage())));
            }
        }
        records.add(ObservationSender.record(key, value));
    }

    /** What could not even be read whole cannot be kept, so the sender has to keep it. */
    @Override
    public void unreadable(String reason, long line) {
        throw BadInputException.atLine(line, reason);
    }

    /** The records to send, or a complaint if none of them is usable. */
    List<ProducerRecord<byte[], byte[]>> records() {
        if (records.isEmpty()) {
            throw new BadInputException("the body holds no observation");
        }
        if (rejected == records.size()) {
            throw BadInputException.atLine(faults.get(0).line(), faults.get(0).reason());
        }
        return records;
    }

    Receipt receipt() {
        return new Receipt(records.size() - rejected, rejected, faults);
    }

    @Override
    public void close() {
        memory.release(reserved);
    }

    private void reserve(int bytes) {
        if (records.size() == MOST_RECORDS) {
            throw Problem.of(413, "a request may hold at most " + MOST_RECORDS + " observations");
        }
        if (!memory.tryAcquire(bytes)) {
            throw Problem.of(429, "too many observations are waiting for Kafka; none of these was taken");
        }
        reserved += bytes;
    }
}
