package dev.discern.monitorservice.stream;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class WatermarkTest {
    private static final TopicPartition OBSERVED = new TopicPartition("observed", 0);
    private static final TopicPartition REROUTED = new TopicPartition("rerouted", 0);

    private final Watermark watermark = new Watermark();

    @Test
    void aTimePassesOnceItsObservationsAndWhatTheyReroutedAreCommitted() {
        assertThat(update(100, 0, 10, 0, 0)).isZero();
        assertThat(update(200, 10, 20, 0, 4)).isZero();
        assertThat(update(300, 15, 30, 4, 9)).isEqualTo(100);
        assertThat(update(400, 30, 30, 9, 12)).isEqualTo(100);
        assertThat(update(500, 30, 30, 12, 12)).isEqualTo(500);
    }

    private long update(long time, long observed, long observedEnd, long rerouted, long reroutedEnd) {
        watermark.update(
                time,
                Map.of(OBSERVED, observed, REROUTED, rerouted),
                Map.of(OBSERVED, observedEnd),
                Map.of(REROUTED, reroutedEnd));
        return watermark.get();
    }
}
