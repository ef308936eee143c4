package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.discern.engine.BadInputException;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads lines of blank-separated words straight from bytes. Every read leaves the cursor on the next word. */
final class Text {
    private static final int SHOWN = 40;
    private static final int LONGEST_NUMBER = 1000;
    /** With no more digits than this, a decimal is one exact division. */
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final @Nullable Chunks chunks;
    private final char[] digits = new char[LONGEST_NUMBER];
    private byte[] bytes = {};
    private int at;
    private int end;
    private int lineStart;
    private long line;
    private boolean onLine;

    Text(InputStream in) {
        chunks = new Chunks(in);
    }

    /** One run of lines, after so many others. */
    Text(Chunk chunk, long linesBefore) {
        chunks = null;
        line = linesBefore;
        load(chunk);
    }

    /** Moves to the first word of the next line that has one. */
    boolean nextLine() throws IOException {
        do {
            if (onLine) {
                while (bytes[at] != '\n') {
                    at++;
                }
                at++;
                onLine = false;
            }
            if (at == end && !refill()) {
                return false;
            }
            lineStart = at;
            line++;
            onLine = true;
            skipBlanks();
        } while (bytes[at] == '\n');
        return true;
    }

    /** Steps back, so that the current line is the next one. */
    void unreadLine() {
        at = lineStart;
        line--;
        onLine = false;
    }

    long line() {
        return line;
    }

    /** What has not been read of the current run; the cursor must be between lines. */
    Chunk remainder() {
        return new Chunk(bytes, at, end);
    }

    /** Hands the lines not yet read to another reader, which gives back those that it leaves. */
    Chunks lend() {
        Chunks source = Objects.requireNonNull(chunks);
        if (at < end) {
            source.unread(remainder());
        }
        load(Chunk.EMPTY);
        return source;
    }

    /** Notes that the other reader has got this far. */
    void resumeAfter(long lines) {
        line = lines;
    }

    boolean hasWord() {
        return bytes[at] != '\n';
    }

    boolean isAt(char c) {
        return bytes[at] == c;
    }

    boolean isAtDigit() {
        return bytes[at] >= '0' && bytes[at] <= '9';
    }

    /** Passes this ASCII text if it comes next. */
    boolean skip(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (bytes[at + i] != text.charAt(i)) {
                return false;
            }
        }
        at += text.length();
        skipBlanks();
        return true;
    }

    /** Passes the next word if it is this one. */
    boolean skipWord(byte[] word) {
        int after = at + word.length;
        if (after >= end || !isBlank(bytes[after]) || !Arrays.equals(bytes, at, after, word, 0, word.length)) {
            return false;
        }
        at = after;
        skipBlanks();
        return true;
    }

    /** A hash of the next word. */
    int peekHash() {
        int hash = 0;
        for (int i = at; !isBlank(bytes[i]); i++) {
            hash = 31 * hash + bytes[i];
        }
        return hash;
    }

    /** A whole number that ends at a blank, a colon or an equals sign. */
    int integer(String what) {
        byte[] text = bytes;
        int i = at;
        long value = 0;
        for (int digit = text[i] - '0'; digit >= 0 && digit <= 9; digit = text[++i] - '0') {
            value = 10 * value + digit;
        }
        if (i == at
                || i - at > 10
                || value >= Integer.MAX_VALUE
                || !(isBlank(text[i]) || text[i] == ':' || text[i] == '=')) {
            throw expected(what);
        }
        at = i;
        skipBlanks();
        return (int) value;
    }

    /** A decimal or a fraction. */
    double number(String what) {
        byte[] text = bytes;
        int i = at;
        int point = -1;
        long value = 0;
        for (; (text[i] >= '0' && text[i] <= '9') || (text[i] == '.' && point < 0); i++) {
            if (text[i] == '.') {
                point = i;
            } else {
                value = 10 * value + (text[i] - '0');
            }
        }
        if (!isBlank(text[i]) || i - at >= POWERS_OF_TEN.length || i - at <= (point < 0 ? 0 : 1)) {
            return unusualNumber(what);
        }
        at = i;
        skipBlanks();
        return point < 0 ? value : value / POWERS_OF_TEN[i - point - 1];
    }

    /** The next word, or all that stands between double quotes. */
    String word() {
        if (isAt('"')) {
            at++;
            return upTo('"');
        }
        int from = at;
        while (!isBlank(bytes[at])) {
            at++;
        }
        String word = new String(bytes, from, at - from, UTF_8);
        skipBlanks();
        return word;
    }

    /** All before the next such character on the line, which is passed too. */
    String upTo(char closing) {
        int from = at;
        for (; bytes[at] != closing; at++) {
            if (bytes[at] == '\n') {
                throw fault("a closing " + closing + " is missing");
            }
        }
        String text = new String(bytes, from, at++ - from, UTF_8);
        skipBlanks();
        return text;
    }

    /** The rest of the line, without blanks at its end. */
    String rest() {
        int from = at;
        while (bytes[at] != '\n') {
            at++;
        }
        return new String(bytes, from, at - from, UTF_8).stripTrailing();
    }

    void requireEnd() {
        if (hasWord()) {
            throw expected("the end of the line");
        }
    }

    BadInputException fault(String cause) {
        return BadInputException.atLine(line, cause);
    }

    BadInputException expected(String what) {
        if (!hasWord()) {
            return fault("the line ends where " + what + " should be");
        }
        String found = rest().split("\\s", 2)[0];
        return fault("expected " + what + ", not \"" + found.substring(0, Math.min(SHOWN, found.length())) + "\"");
    }

    private double unusualNumber(String what) {
        int length = 0;
        for (; !isBlank(bytes[at + length]) && length < digits.length; length++) {
            digits[length] = (char) bytes[at + length];
        }
        double value = isBlank(bytes[at + length]) ? Numbers.parse(digits, 0, length) : Double.NaN;
        if (Double.isNaN(value)) {
            throw isAt('[') ? fault("models with intervals for probabilities are not supported") : expected(what);
        }
        at += length;
        skipBlanks();
        return value;
    }

    private void skipBlanks() {
        byte[] text = bytes;
        int i = at;
        while (text[i] == ' ' || text[i] == '\t' || text[i] == '\r') {
            i++;
        }
        at = i;
    }

    private static boolean isBlank(byte b) {
        return b == ' ' || b == '\n' || b == '\t' || b == '\r';
    }

    private boolean refill() throws IOException {
        if (chunks == null) {
            return false;
        }
        Chunk chunk = chunks.next();
        if (chunk == null) {
            return false;
        }
        if (bytes.length > 0) {
            chunks.recycle(remainder());
        }
        load(chunk);
        return true;
    }

    private void load(Chunk chunk) {
        bytes = chunk.bytes();
        at = chunk.from();
        end = chunk.to();
    }
}
