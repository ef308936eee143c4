package dev.discern.cli.server;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.cli.Terminal;
import dev.discern.engine.BadInputException;
import dev.discern.formats.events.ObservationRecords;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.net.ConnectException;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Posts observations in order, one request at a time, while the next batch is being read. */
final class Sender implements ObservationRecords.Sink, AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final int FAULTS_SHOWN = 20;

    record Totals(long accepted, long rejected) {}

    private final Server server;
    private final PrintWriter err;
    private final ExecutorService poster = Executors.newSingleThreadExecutor();
    private final AtomicLong accepted = new AtomicLong();
    private final AtomicLong rejected = new AtomicLong();
    private final AtomicInteger faultsShown = new AtomicInteger();
    private ObservationBatch batch = new ObservationBatch();
    private Future<?> posting = CompletableFuture.completedFuture(null);

    Sender(Server server, PrintWriter err) {
        this.server = server;
        this.err = err;
    }

    @Override
    public void record(byte[] bytes, int offset, int length, long line) throws IOException {
        batch.add(bytes, offset, length, line);
        if (batch.isFull()) {
            dispatch();
        }
    }

    @Override
    public void unreadable(String reason, long line) {
        rejected.incrementAndGet();
        show(line, reason);
    }

    @Override
    public void pause() throws IOException {
        dispatch();
        awaitPosted();
    }

    Totals totals() {
        return new Totals(accepted.get(), rejected.get());
    }

    @Override
    public void close() {
        poster.shutdownNow();
    }

    private void dispatch() throws IOException {
        awaitPosted();
        ObservationBatch full = batch;
        if (full.size() > 0) {
            batch = new ObservationBatch();
            posting = poster.submit(() -> post(full));
        }
    }

    private void awaitPosted() throws IOException {
        try {
            posting.get();
        } catch (ExecutionException e) {
            throw new IOException(requireNonNullElse(e.getCause(), e).getMessage(), e);
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private Totals post(ObservationBatch full) throws IOException, InterruptedException {
        try {
            JsonNode receipt = deliver(full);
            accepted.addAndGet(receipt.path("accepted").asLong());
            rejected.addAndGet(receipt.path("rejected").asLong());
            receipt.path("errors")
                    .forEach(fault -> show(
                            full.sourceLine(fault.path("line").asInt()),
                            fault.path("reason").asText()));
        } catch (BadInputException noneUsable) {
            rejected.addAndGet(full.size());
            show(full.sourceLine(1), String.valueOf(noneUsable.getMessage()).replaceFirst("^line 1: ", ""));
        }
        return totals();
    }

    private JsonNode deliver(ObservationBatch full) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                return server.call(server.request("/api/observations")
                        .header("Content-Type", "application/x-ndjson")
                        .POST(BodyPublishers.ofByteArray(full.body())));
            } catch (IOException e) {
                int status = e instanceof Server.Failure failure ? failure.status : 0;
                boolean untaken = status / 100 == 4 || e instanceof ConnectException;
                boolean again = untaken ? status == 429 || status == 0 : full.canRepeat();
                if (!again || Instant.now().isAfter(deadline)) {
                    throw stopped(full, untaken, e);
                }
                Thread.sleep(1_000);
            }
        }
    }

    private static IOException stopped(ObservationBatch full, boolean untaken, IOException cause) {
        String fate = untaken
                ? "nothing from line " + full.sourceLine(1) + " on was sent"
                : "lines " + full.sourceLine(1) + " to " + full.sourceLine(full.size()) + " may have arrived in part,"
                        + " and nothing later was sent; only observations with a seq can safely be sent twice";
        return new IOException(cause.getMessage() + "; " + fate, cause);
    }

    private void show(long line, String reason) {
        if (faultsShown.incrementAndGet() <= FAULTS_SHOWN) {
            err.println(Terminal.printable("discern: line " + line + ": " + reason));
        }
    }
}
