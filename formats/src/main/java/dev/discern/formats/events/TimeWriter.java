package dev.discern.formats.events;

import dev.discern.engine.track.Observation;

/** Writes times as {@link Times#format} does, but formats the date only when the hour changes. */
final class TimeWriter {
    private static final long SECOND = 1_000_000;
    private static final long HOUR = 3600 * SECOND;

    private long hour = Long.MIN_VALUE;
    private byte[] upToMinutes = new byte[0];

    void write(long time, JsonBytes json) {
        if (time == Observation.NO_TIME) {
            json.text(null);
            return;
        }
        if (Math.floorDiv(time, HOUR) != hour) {
            hour = Math.floorDiv(time, HOUR);
            upToMinutes = JsonBytes.piece('"' + Times.format(hour * HOUR).replace("00:00Z", ""));
        }
        int seconds = (int) (Math.floorMod(time, HOUR) / SECOND);
        int micros = (int) Math.floorMod(time, SECOND);
        json.raw(upToMinutes).digits(seconds / 60, 2).raw(':').digits(seconds % 60, 2);
        if (micros != 0) {
            json.raw('.').digits(micros / 1000, 3);
        }
        if (micros % 1000 != 0) {
            json.digits(micros % 1000, 3);
        }
        json.raw('Z').raw('"');
    }
}
