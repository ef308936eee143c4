package dev.discern.monitorservice;

import java.time.Duration;
import org.apache.kafka.common.errors.InterruptException;
import org.jboss.logging.Logger;

/** A thread that does one piece of work again and again, whatever fails, until it is closed. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Loop.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);
    private static final Duration TO_STOP = Duration.ofSeconds(3);

    /** Work that may block, and that ends when its thread is interrupted. */
    @FunctionalInterface
    public interface Work {
        void run() throws Exception;
    }

    private final Thread thread;
    private volatile boolean closed;

    public Loop(String name, Duration pause, Work work) {
        thread = new Thread(() -> repeat(pause, work), name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(TO_STOP.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat(Duration pause, Work work) {
        try {
            while (!closed) {
                Thread.sleep((attempt(work) ? pause : AFTER_FAILURE).toMillis());
            }
        } catch (InterruptedException | InterruptException e) {
            LOG.debugf("%s has stopped", thread.getName());
        }
    }

    private boolean attempt(Work work) throws InterruptedException {
        try {
            work.run();
            return true;
        } catch (InterruptedException | InterruptException e) {
            throw e;
        } catch (Exception e) {
            LOG.warnf("%s failed, and will try again: %s", thread.getName(), e);
            return false;
        }
    }
}
