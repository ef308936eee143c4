package dev.discern.formats;

import dev.discern.engine.BadInputException;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/** The layers between a file's bytes and its text. */
public final class Unpacking {
    private static final long MAX_BYTES = 4L << 30;
    private static final int BUFFER = 1 << 16;

    private Unpacking() {}

    /** Takes off any gzip. Both streams support {@code mark}. */
    public static InputStream gunzipped(InputStream stored) throws IOException {
        byte[] head = Source.peek(stored, 2);
        if (!GzipCompressorInputStream.matches(head, head.length)) {
            return stored;
        }
        // Otherwise a pause of a pipe between two gzip members would pass for its end.
        InputStream patient = new FilterInputStream(stored) {
            @Override
            public int available() {
                return 1;
            }
        };
        return new BufferedInputStream(new GZIPInputStream(patient, BUFFER));
    }

    /** Refuses more than a file may hold once unpacked. The result supports {@code mark}. */
    public static InputStream bounded(InputStream content) throws IOException {
        InputStream bounded = BoundedInputStream.builder()
                .setInputStream(content)
                .setMaxCount(MAX_BYTES)
                .setOnMaxCount((max, count) -> {
                    throw new BadInputException("the file unpacks to more than the limit of 4 GiB");
                })
                .get();
        return new BufferedInputStream(bounded, BUFFER);
    }

    /** The content of a stream that supports {@code mark}, without its byte-order mark, as UTF-8. */
    public static InputStream utf8(InputStream in) throws IOException {
        // A live pipe must not be asked for the bytes of a mark that it does not begin.
        byte[] first = Source.peek(in, 1);
        if (first.length == 0 || first[0] >= 0) {
            return in;
        }
        BOMInputStream marked = BOMInputStream.builder()
                .setInputStream(in)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return !marked.hasBOM() || marked.hasBOM(ByteOrderMark.UTF_8)
                ? marked
                : ReaderInputStream.builder()
                        .setReader(new InputStreamReader(marked, marked.getBOMCharsetName()))
                        .setCharset(StandardCharsets.UTF_8)
                        .get();
    }
}
