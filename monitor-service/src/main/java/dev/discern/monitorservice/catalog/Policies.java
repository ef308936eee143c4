package dev.discern.monitorservice.catalog;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.discern.engine.BadInputException;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.policy.PolicyFile;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.Loop;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Policies in memory, by digest. They load on other threads, and leave once nothing has asked for them for a while. */
@Singleton
class Policies {
    private static final Logger LOG = Logger.getLogger(Policies.class);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(1);
    private static final int HEAP_PARTS = 3;
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(1);

    private final PolicyFiles files;
    private final Loop pruning;
    private final ExecutorService loaders = Executors.newFixedThreadPool(2);
    private final Cache<String, Slot> slots =
            Caffeine.newBuilder().expireAfterAccess(Duration.ofMinutes(2)).build();

    Policies(PolicyFiles files) {
        this.files = files;
        pruning = new Loop("policy-files", Duration.ofMinutes(1), this::prune);
        pruning.start();
    }

    @PreDestroy
    void stop() {
        pruning.close();
        loaders.shutdownNow();
    }

    /** See {@link Catalog#policy}. */
    @Nullable
    Policy get(MonitorDefinition definition) {
        Slot slot = slot(definition);
        String refusal = slot.refusal;
        if (refusal != null) {
            throw new BadInputException("policy " + definition.policy() + " cannot be loaded: " + refusal);
        }
        return slot.policy;
    }

    void keep(MonitorDefinition definition) {
        slot(definition);
    }

    private void prune() throws IOException {
        // Nothing is known to be in use just after a start.
        if (slots.estimatedSize() > 0) {
            files.prune(slots.asMap().keySet());
        }
    }

    private Slot slot(MonitorDefinition definition) {
        Slot slot = slots.get(definition.digest(), digest -> new Slot());
        if (slot.policy == null && slot.claim()) {
            loaders.execute(() -> load(definition, slot));
        }
        return slot;
    }

    private void load(MonitorDefinition definition, Slot slot) {
        try {
            Path file = files.get(definition);
            reserve(slot, Files.size(file));
            try (InputStream in = Files.newInputStream(file)) {
                slot.policy = PolicyFile.read(in);
            }
            slot.refusal = null;
        } catch (BadInputException e) {
            refuse(definition, slot, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            LOG.warnf("Cannot load policy %s yet: %s", definition.policy(), e);
            slot.retryAfter(AFTER_OUTAGE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Running out of heap would end the service, and again at every start. */
    private synchronized void reserve(Slot slot, long bytes) {
        slot.bytes = 0;
        long taken =
                slots.asMap().values().stream().mapToLong(other -> other.bytes).sum();
        if (taken + bytes > Runtime.getRuntime().maxMemory() / HEAP_PARTS) {
            throw new BadInputException("policies may take a third of the monitor service's memory, and it needs more");
        }
        slot.bytes = bytes;
    }

    private static void refuse(MonitorDefinition definition, Slot slot, String reason) {
        LOG.errorf("Cannot load policy %s: %s", definition.policy(), reason);
        slot.refusal = reason;
        slot.bytes = 0;
        slot.retryAfter(AFTER_REFUSAL);
    }

    private static final class Slot {
        volatile @Nullable Policy policy;
        volatile @Nullable String refusal;
        volatile long bytes;
        private long nextAttempt;

        synchronized boolean claim() {
            boolean due = System.currentTimeMillis() >= nextAttempt;
            if (due) {
                nextAttempt = Long.MAX_VALUE;
            }
            return due;
        }

        synchronized void retryAfter(Duration pause) {
            nextAttempt = System.currentTimeMillis() + pause.toMillis();
        }
    }
}
