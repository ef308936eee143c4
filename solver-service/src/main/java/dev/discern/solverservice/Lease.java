package dev.discern.solverservice;

import dev.discern.formats.topics.JobAssignment;
import dev.discern.formats.topics.JobProgress;
import java.io.IOException;
import org.jboss.logging.Logger;

/** Keeps a claimed job by reporting its progress, and interrupts the thread that works on it once it is not wanted. */
final class Lease implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Lease.class);
    private static final long BEAT_MILLIS = 500;

    private final ModelService service;
    private final JobAssignment job;
    private final Thread worker = Thread.currentThread();
    private final Thread heart = new Thread(this::beat, "lease");
    private volatile JobProgress progress = new JobProgress("reading", 0);
    private boolean closed;

    Lease(ModelService service, JobAssignment job) {
        this.service = service;
        this.job = job;
        heart.start();
    }

    void update(JobProgress latest) {
        progress = latest;
    }

    @Override
    public synchronized void close() {
        closed = true;
        heart.interrupt();
    }

    private void beat() {
        try {
            while (true) {
                Thread.sleep(BEAT_MILLIS);
                report();
            }
        } catch (ModelService.Refusal e) {
            stopWorker();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void report() throws InterruptedException, ModelService.Refusal {
        try {
            service.report(job, progress);
        } catch (IOException e) {
            LOG.debugf("Job %s goes on without the model service: %s", job.job(), e);
        }
    }

    private synchronized void stopWorker() {
        if (!closed) {
            worker.interrupt();
        }
    }
}
