package dev.discern.formats.events;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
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
    private static final VarHandle FOUR_BYTES =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ZERO_POINT_ZEROS = (long) EIGHT_BYTES.get(piece("0.000000"), 0);
    /** The characters of 000 to 999, the first in the lowest byte. */
    private static final int[] TRIPLES = IntStream.range(0, 1000)
            .map(n -> 0x303030 + n / 100 + (n / 10 % 10 << 8) + (n % 10 << 16))
            .toArray();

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

    private void reserve(int count) {
        if (size + count > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + count));
        }
    }

    JsonBytes raw(byte[] piece) {
        reserve(piece.length);
        System.arraycopy(piece, 0, bytes, size, piece.length);
        size += piece.length;
        return this;
    }

    JsonBytes raw(String json) {
        return raw(piece(json));
    }

    JsonBytes raw(char c) {
        reserve(1);
        bytes[size++] = (byte) c;
        return this;
    }

    JsonBytes text(@Nullable String text) {
        if (text == null) {
            return raw(NULL);
        }
        raw('"');
        reserve(text.length());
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
        reserve(LONGEST_NUMBER);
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
        reserve(LONGEST_NUMBER);
        boolean plain = places <= MOST_LEADING_ZEROS;
        EIGHT_BYTES.set(bytes, size, ZERO_POINT_ZEROS);
        int first = size + (plain ? 1 + places : 1);
        int end = writeDigits(digits, first);
        while (bytes[end - 1] == '0') {
            end--;
        }
        if (plain) {
            size = end;
            return this;
        }
        bytes[first - 1] = bytes[first];
        bytes[first] = '.';
        size = end == first + 1 ? first : end;
        return raw('e').raw('-').whole(places);
    }

    /** The last {@code count} digits, up to three, of a number below 1,000. */
    JsonBytes digits(int value, int count) {
        reserve(Integer.BYTES);
        FOUR_BYTES.set(bytes, size, TRIPLES[value] >>> (Byte.SIZE * (3 - count)));
        size += count;
        return this;
    }

    private int writeDigits(long digits, int at) {
        int high = (int) (digits / 1_000_000);
        int low = (int) (digits % 1_000_000);
        FOUR_BYTES.set(bytes, at, TRIPLES[high / 1000]);
        FOUR_BYTES.set(bytes, at + 3, TRIPLES[high % 1000]);
        FOUR_BYTES.set(bytes, at + 6, TRIPLES[low / 1000]);
        FOUR_BYTES.set(bytes, at + 9, TRIPLES[low % 1000]);
        return at + DIGITS;
    }
}
