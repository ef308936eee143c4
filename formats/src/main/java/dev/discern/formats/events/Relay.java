package dev.discern.formats.events;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOConsumer;

/** Hands items in batches, and in order, to a second thread, so that reading and the work on what was read overlap. */
final class Relay<T> implements AutoCloseable {
    private static final int BATCH = 4096;

    private final IOConsumer<List<T>> consumer;
    private final ExecutorService worker = Executors.newSingleThreadExecutor();
    private CompletableFuture<?> inFlight = CompletableFuture.completedFuture(true);
    private List<T> batch = new ArrayList<>();

    Relay(IOConsumer<List<T>> consumer) {
        this.consumer = consumer;
    }

    void add(T item) throws IOException {
        batch.add(item);
        if (batch.size() == BATCH) {
            await();
            List<T> full = batch;
            batch = new ArrayList<>(BATCH);
            inFlight = CompletableFuture.runAsync(() -> consumer.asConsumer().accept(full), worker);
        }
    }

    /** Returns once every item is consumed. The last few are done on this thread, so a lone one is answered at once. */
    void drain() throws IOException {
        await();
        List<T> rest = batch;
        batch = new ArrayList<>();
        consumer.accept(rest);
    }

    @Override
    public void close() {
        worker.shutdown();
    }

    private void await() throws IOException {
        try {
            inFlight.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof UncheckedIOException failure) {
                throw failure.getCause();
            }
            if (e.getCause() instanceof OutOfMemoryError failure) {
                throw failure;
            }
            throw e;
        }
    }
}
