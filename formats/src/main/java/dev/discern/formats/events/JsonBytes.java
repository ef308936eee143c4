package dev.discern.formats.events;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds JSON from pieces that were encoded beforehand. A monitor writes a step for every observation, and a general
 * generator would spend longer on that than the tracker does on the mathematics.
 */
final class JsonBytes {
    /** Enough that a reader's own sums agree, and few enough that 0.16 does not print as 0.15999999999999998. */
    private static final int DIGITS = 12;

    private static final long LEAST_DIGITS = 100_000_000_000L;
    private static final int MOST_LEADING_ZEROS = 4;
    private static final int LONGEST_NUMBER = 32;
    private static final double LOG10_OF_2 = 0.30102999566398120;
    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, 308)
            .mapToDouble(power -> Double.parseDouble("1e" + power))
            .toArray();
    private static final byte[] NULL = piece("null");

    private byte[] bytes = new byte[512];
    private int size;

    static byte[] piece(String json) {
        return json.getBytes(StandardCharsets.UTF_8);
    }

    byte[] take() {
        byte[] taken = Arrays.copyOf(bytes, size);
        size = 0;
        return taken;
    }

    JsonBytes raw(byte[] piece) {
        bytes = ByteArrays.grow(bytes, size + piece.length);
        System.arraycopy(piece, 0, bytes, size, piece.length);
        size += piece.length;
        return this;
    }

    JsonBytes raw(String json) {
        return raw(piece(json));
    }

    JsonBytes raw(char c) {
        bytes = ByteArrays.grow(bytes, size + 1);
        bytes[size++] = (byte) c;
        return this;
    }

    JsonBytes text(@Nullable String text) {
        if (text == null) {
            return raw(NULL);
        }
        raw('"');
        bytes = ByteArrays.grow(bytes, size + text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || c == '"' || c == '\\') {
                return raw(new String(JsonStringEncoder.getInstance().quoteAsString(text)))
                        .raw('"');
            }
            bytes[size + i] = (byte) c;
        }
        size += text.length();
        return raw('"');
    }

    JsonBytes whole(long value) {
        bytes = ByteArrays.grow(bytes, size + LONGEST_NUMBER);
        size = NumberOutput.outputLong(value, bytes, size);
        return this;
    }

    /** A number from 0 to 1, to twelve significant digits. */
    JsonBytes probability(double value) {
        if (value < 1e-290) {
            return raw('0');
        }
        int places = (int) (-(Math.getExponent(value) + 1) * LOG10_OF_2) + 1;
        long digits = Math.round(value * POWERS_OF_TEN[places + DIGITS - 1]);
        if (digits < LEAST_DIGITS) {
            digits = Math.round(value * POWERS_OF_TEN[++places + DIGITS - 1]);
        }
        if (digits >= 10 * LEAST_DIGITS) {
            digits /= 10;
            places--;
        }
        // The first digit stands this many places after the point.
        if (places == 0) {
            return raw('1');
        }
        raw('0').raw('.');
        for (int zero = 1; zero < places && places <= MOST_LEADING_ZEROS; zero++) {
            raw('0');
        }
        whole(digits);
        while (bytes[size - 1] == '0') {
            size--;
        }
        return places <= MOST_LEADING_ZEROS ? this : withExponent(places);
    }

    /** Turns the 0.123 just written into 1.23e-places. */
    private JsonBytes withExponent(int places) {
        int point = size - 1;
        while (bytes[point] != '.') {
            point--;
        }
        bytes[point - 1] = bytes[point + 1];
        System.arraycopy(bytes, point + 2, bytes, point + 1, size - point - 2);
        size -= size - point == 2 ? 2 : 1;
        return raw('e').whole(-places);
    }
}
