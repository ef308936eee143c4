package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import it.unimi.dsi.fastutil.HashCommon;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Names numbered in order of first use. They share one array of characters, so that a parser can look one up without
 * making a string, and a million of them cost little more than their text. An accent is the same whether it is typed as
 * one character or two. Safe to share once filled.
 */
public final class Names {
    public static final int ABSENT = -1;
    public static final int MAX_LENGTH = 256;

    private static final int MOST_PACKED = 9;
    private static final char FIRST_COMBINING_MARK = 0x300;

    // Unknown to whoever writes the names, so that they cannot be chosen to collide.
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;
    private char[] text = new char[64];
    private int[] start = new int[9];
    private int size;
    /** Two for each slot: a name's {@link #fingerprint}, and its index plus one, which is 0 in a free slot. */
    private long[] slots = new long[32];

    public static Names of(List<String> names) {
        Names result = new Names();
        names.forEach(result::add);
        return result;
    }

    public int size() {
        return size;
    }

    public String name(int index) {
        return new String(text, start[index], start[index + 1] - start[index]);
    }

    public List<String> toList() {
        return IntStream.range(0, size).mapToObj(this::name).toList();
    }

    public int indexOf(String name) {
        return indexOf(name.toCharArray(), 0, name.length());
    }

    /** The index of a name, or {@link #ABSENT}. */
    public int indexOf(char[] chars, int offset, int length) {
        int index = (int) slots[slotOf(fingerprint(chars, offset, length), chars, offset, length) + 1] - 1;
        String composed = index == ABSENT ? composedIfOther(chars, offset, length) : null;
        return composed == null ? index : indexOf(composed);
    }

    public int add(String name) {
        return add(name.toCharArray(), 0, name.length());
    }

    /** As {@link #add(String)}, for a name that a user gave as {@code field} at {@code line}. */
    public int addChecked(String name, String field, long line) {
        if (name.isEmpty()) {
            throw BadInputException.atLine(line, "\"" + field + "\" is missing");
        }
        if (name.length() > MAX_LENGTH) {
            throw BadInputException.atLine(line, "\"" + field + "\" is longer than the limit of 256 characters");
        }
        for (int i = 0; i < name.length(); i++) {
            // Bytes that are not UTF-8 all decode to this one character, which could make two names one.
            if (name.charAt(i) == '\uFFFD') {
                throw BadInputException.atLine(line, field + " \"" + name + "\" is not UTF-8; save the file as UTF-8");
            }
            if (Character.isISOControl(name.charAt(i))) {
                throw BadInputException.atLine(line, "\"" + field + "\" holds a line break or control character");
            }
        }
        return add(name);
    }

    /** The index of a name, which is appended if it is new. */
    public int add(char[] chars, int offset, int length) {
        long fingerprint = fingerprint(chars, offset, length);
        int slot = slotOf(fingerprint, chars, offset, length);
        if (slots[slot + 1] != 0) {
            return (int) slots[slot + 1] - 1;
        }
        String composed = composedIfOther(chars, offset, length);
        if (composed != null) {
            return add(composed);
        }
        int end = Math.addExact(start[size], length);
        if (end > text.length) {
            text = Arrays.copyOf(text, Math.max(end, text.length + text.length / 2));
        }
        if (size + 1 == start.length) {
            start = Arrays.copyOf(start, 2 * size + 1);
        }
        System.arraycopy(chars, offset, text, start[size], length);
        start[++size] = end;
        slots[slot] = fingerprint;
        slots[slot + 1] = size;
        if (3L * size > slots.length) {
            grow();
        }
        return size - 1;
    }

    private boolean matches(int index, char[] chars, int offset, int length) {
        int from = start[index];
        if (start[index + 1] - from != length) {
            return false;
        }
        for (int i = length - 1; i >= 0; i--) {
            if (text[from + i] != chars[offset + i]) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable String composedIfOther(char[] chars, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            if (chars[i] >= FIRST_COMBINING_MARK) {
                String name = new String(chars, offset, length);
                String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
                return composed.equals(name) ? null : composed;
            }
        }
        return null;
    }

    private int slotOf(long fingerprint, char[] chars, int offset, int length) {
        int slot = home(fingerprint);
        while (slots[slot + 1] != 0
                && !(slots[slot] == fingerprint
                        && (fingerprint >= 0 || matches((int) slots[slot + 1] - 1, chars, offset, length)))) {
            slot = (slot + 2) & (slots.length - 1);
        }
        return slot;
    }

    /**
     * A short ASCII name is its own fingerprint, so finding it takes one memory access rather than three, which is most
     * of the time to read a large model. Any other gets a hash with the sign bit set.
     */
    private long fingerprint(char[] chars, int offset, int length) {
        long packed = 0;
        int end = offset + length;
        int at = offset;
        while (length <= MOST_PACKED && at < end && chars[at] > 0 && chars[at] < 128) {
            packed = packed << 7 | chars[at++];
        }
        if (at == end) {
            return packed;
        }
        for (; at < end; at++) {
            packed = Long.rotateLeft((packed + chars[at] + 1) * multiplier, 29);
        }
        return packed | Long.MIN_VALUE;
    }

    private int home(long fingerprint) {
        return (int) HashCommon.mix(fingerprint * multiplier) & (slots.length - 2);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        for (int from = 0; from < old.length; from += 2) {
            if (old[from + 1] != 0) {
                int slot = home(old[from]);
                while (slots[slot + 1] != 0) {
                    slot = (slot + 2) & (slots.length - 1);
                }
                slots[slot] = old[from];
                slots[slot + 1] = old[from + 1];
            }
        }
    }
}
