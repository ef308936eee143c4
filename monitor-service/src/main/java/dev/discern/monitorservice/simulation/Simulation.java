package dev.discern.monitorservice.simulation;

import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.Loop;
import dev.discern.monitorservice.TrackKey;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.ingest.ObservationSender;
import dev.discern.monitorservice.recent.StepTail;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jboss.logging.Logger;

/** Keeps a number of simulated targets going for one monitor; a new one takes the place of each that ends. */
final class Simulation implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Simulation.class);

    /** The first targets take their first steps at once, so that a viewer finds them spread out and near verdicts. */
    private static final int MOST_HURRIED = 200;

    private static final int LONGEST_HURRY = 60;

    private final MonitorDefinition monitor;
    private final Plan plan;
    private final Monitors monitors;
    private final ObservationSender sender;
    private final SplittableRandom random;
    private final Map<String, Actor> actors = new ConcurrentHashMap<>();

    /** Sets these tracks apart from an earlier simulation's, which the monitor may still remember. */
    private final String prefix = "sim" + Integer.toString(new SplittableRandom().nextInt(36 * 36 * 36 * 36), 36) + "-";

    private final Loop loop = new Loop("simulation", Duration.ofMillis(20), this::tick);
    private final StepTail.Subscription steps;
    private long started;

    Simulation(MonitorDefinition monitor, Plan plan, Monitors monitors, ObservationSender sender, StepTail tail) {
        this.monitor = monitor;
        this.plan = plan;
        this.monitors = monitors;
        this.sender = sender;
        random = plan.seed() == null ? new SplittableRandom() : new SplittableRandom(plan.seed());
        steps = tail.subscribe(monitor.name(), (track, step) -> hear(track, step.value()));
        loop.start();
    }

    Plan plan() {
        return plan;
    }

    boolean isOrphaned() {
        return !monitors.exists(monitor);
    }

    /** Ends the open tracks, which would otherwise linger until they go idle. */
    @Override
    public void close() {
        loop.close();
        steps.close();
        List<ProducerRecord<byte[], byte[]>> ends = actors.values().stream()
                .filter(Actor::hasBegun)
                .map(actor -> record(actor, actor.end()))
                .toList();
        try {
            if (!isOrphaned()) {
                send(ends);
            }
        } catch (ExecutionException e) {
            LOG.warnf("Simulated tracks were left open: %s", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void hear(String track, byte[] step) {
        Actor actor = actors.get(track);
        if (actor != null) {
            actor.hear(step);
        }
    }

    private void tick() throws IOException, ExecutionException, InterruptedException {
        MonitorDefinition current = monitors.monitor(monitor.name());
        if (current == null || isOrphaned()) {
            return;
        }
        long now = System.currentTimeMillis();
        Policy policy = monitors.policy(current);
        while (policy != null && actors.size() < plan.targetCount()) {
            add(policy.model(), now);
        }
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        for (Actor actor : actors.values()) {
            byte[] observation = actor.act(now, plan.interval());
            if (observation != null) {
                records.add(record(actor, observation));
            }
        }
        actors.values().removeIf(Actor::hasEnded);
        send(records);
    }

    private void add(Model model, long now) {
        long due = now + random.nextLong(plan.interval() + 1L);
        Actor actor = new Actor(monitor.name(), prefix + ++started + "-", model, random.split(), due);
        if (started <= Math.min(plan.targetCount(), MOST_HURRIED)) {
            actor.hurry(random.nextInt(LONGEST_HURRY));
        }
        actors.put(actor.track(), actor);
    }

    private ProducerRecord<byte[], byte[]> record(Actor actor, byte[] observation) {
        return ObservationSender.record(TrackKey.of(monitor.name(), actor.track()), observation);
    }

    private void send(List<ProducerRecord<byte[], byte[]>> records) throws ExecutionException, InterruptedException {
        if (!records.isEmpty()) {
            sender.send(records).get();
        }
    }
}
