package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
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

    private static final char FIRST_COMBINING_MARK = 0x300;

    // Unknown to whoever writes the names, so that they cannot be chosen to collide.
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;
    private char[] text = new char[64];
    private int[] start = new int[9];
    private int size;
    /** The hash in the upper half, the index plus one in the lower; 0 is free. */
    private long[] slots = new long[16];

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
        int index = (int) slots[slotOf(hash(chars, offset, length), chars, offset, length)] - 1;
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
        int hash = hash(chars, offset, length);
        int slot = slotOf(hash, chars, offset, length);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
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
        slots[slot] = (long) hash << 32 | size;
        if (2 * size > slots.length) {
            grow();
        }
        return size - 1;
    }

    /** Whether {@code index} is this name: cheaper than a look-up where the answer can be guessed. */
    public boolean matches(int index, char[] chars, int offset, int length) {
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

    private int slotOf(int hash, char[] chars, int offset, int length) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        while (slots[slot] != 0
                && !((int) (slots[slot] >>> 32) == hash && matches((int) slots[slot] - 1, chars, offset, length))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private int hash(char[] chars, int offset, int length) {
        long hash = length;
        for (int i = offset; i < offset + length; i++) {
            hash = Long.rotateLeft((hash ^ chars[i]) * multiplier, 29);
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32);
    }

    private void grow() {
        long[] old = slots;
        slots = new long[2 * old.length];
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & mask;
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
    }
}
