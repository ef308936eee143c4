package dev.discern.monitorservice.stream;

import static java.util.Objects.requireNonNull;

import dev.discern.monitorservice.tracks.Bundle;
import dev.discern.monitorservice.tracks.Outputs;
import dev.discern.monitorservice.tracks.Partition;
import dev.discern.monitorservice.tracks.PartitionView;
import dev.discern.monitorservice.tracks.Sent;
import dev.discern.monitorservice.tracks.Surroundings;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.internals.InternalProcessorContext;
import org.jspecify.annotations.Nullable;

/** Runs one {@link Partition} as a stream task. Streams may close it and start it again, on restored state. */
final class MonitorProcessor implements Processor<byte[], byte[], byte[], byte[]> {
    private static final int LATENCY_SAMPLE = 64;

    private final Surroundings surroundings;
    private final Map<Integer, PartitionView> active;
    private final Timer latency;
    private @Nullable Running running;
    private int nextSample;

    private record Running(
            ProcessorContext<byte[], byte[]> context, Partition partition, CommitPace pace, List<Cancellable> timers) {}

    MonitorProcessor(Surroundings surroundings, Map<Integer, PartitionView> active) {
        this.surroundings = surroundings;
        this.active = active;
        latency = Timer.builder("discern.latency")
                .description("From Kafka's receipt of an observation until it is processed, sampled")
                .publishPercentileHistogram()
                .maximumExpectedValue(Duration.ofMinutes(1))
                .register(surroundings.meters());
    }

    @Override
    public void init(ProcessorContext<byte[], byte[]> context) {
        int number = context.taskId().partition();
        CommitPace pace = CommitPace.ofThisThread();
        Partition partition = new Partition(
                number, context.getStateStore(MonitorTopology.STORE), surroundings, new Outputs(context, pace::wrote));
        // On the wall clock, because stream time stands still without input.
        Cancellable tick =
                context.schedule(Duration.ofMillis(Partition.TICK_MILLIS), PunctuationType.WALL_CLOCK_TIME, now -> {
                    partition.tick(now);
                    commitEveryInput(context, now);
                });
        Cancellable commit = context.schedule(
                Duration.ofMillis(CommitPace.TICK_MILLIS),
                PunctuationType.WALL_CLOCK_TIME,
                now -> commitIfDue(context, pace));
        running = new Running(context, partition, pace, List.of(tick, commit));
        active.put(number, partition.view());
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        Running task = requireNonNull(running);
        List<Sent> records = Bundle.in(record.headers());
        task.partition().accept(records);
        task.pace().processed();
        commitIfDue(task.context(), task.pace());
        for (; nextSample < records.size(); nextSample += LATENCY_SAMPLE) {
            latency.record(System.currentTimeMillis() - records.get(nextSample).millis(), TimeUnit.MILLISECONDS);
        }
        nextSample -= records.size();
    }

    @Override
    public void close() {
        if (running != null) {
            running.timers().forEach(Cancellable::cancel);
            active.remove(
                    running.context().taskId().partition(), running.partition().view());
            running.partition().close();
            running = null;
        }
    }

    private static void commitIfDue(ProcessorContext<byte[], byte[]> context, CommitPace pace) {
        if (pace.isDue(context.currentSystemTimeMs())) {
            context.commit();
        }
    }

    /**
     * Streams commits only the inputs from which this task has had a record, unless its metadata changed. Offsets would
     * then stay short of a trailing transaction marker, and the {@link Watermark} would never pass it.
     */
    private static void commitEveryInput(ProcessorContext<byte[], byte[]> context, long now) {
        ((InternalProcessorContext<?, ?>) context).addProcessorMetadataKeyValue("tick", now);
    }
}
