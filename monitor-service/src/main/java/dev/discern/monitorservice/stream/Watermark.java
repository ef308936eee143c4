package dev.discern.monitorservice.stream;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import org.apache.kafka.common.TopicPartition;

/**
 * The time before which every observation, on whichever partition it landed, has reached its track.
 *
 * <p>A partition alone cannot tell: what it misses may sit in another's backlog, still to be re-routed. So the ends of
 * the observation topic are sampled. Once they are committed, all that they re-routed lies before the ends of the
 * re-routing topic; once those are committed too, the sample's time has passed.
 */
final class Watermark {
    /** Bounds memory through a long backlog; more samples would only move the mark more smoothly. */
    private static final int MOST_SAMPLES = 1_000;

    private record Sample(long time, Map<TopicPartition, Long> ends) {}

    private final Deque<Sample> observed = new ArrayDeque<>();
    private final Deque<Sample> rerouted = new ArrayDeque<>();
    private volatile long mark;

    long get() {
        return mark;
    }

    /** Takes offsets that were read after {@code time}; the re-routing topic's were read after the committed ones. */
    void update(
            long time,
            Map<TopicPartition, Long> committed,
            Map<TopicPartition, Long> observationEnds,
            Map<TopicPartition, Long> reroutedEnds) {
        add(observed, new Sample(time, observationEnds));
        long routed = passed(observed, committed);
        if (routed > 0) {
            add(rerouted, new Sample(routed, reroutedEnds));
        }
        mark = Math.max(mark, passed(rerouted, committed));
    }

    private static void add(Deque<Sample> samples, Sample sample) {
        if (samples.size() == MOST_SAMPLES) {
            samples.removeLast();
        }
        samples.add(sample);
    }

    /** Removes the samples that are committed, and gives the time of the last, or 0. */
    private static long passed(Deque<Sample> samples, Map<TopicPartition, Long> committed) {
        long time = 0;
        while (!samples.isEmpty() && behind(samples.getFirst().ends(), committed) == 0) {
            time = samples.removeFirst().time();
        }
        return time;
    }

    static long behind(Map<TopicPartition, Long> ends, Map<TopicPartition, Long> committed) {
        return ends.entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue() - committed.getOrDefault(end.getKey(), 0L)))
                .sum();
    }
}
