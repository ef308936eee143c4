package dev.discern.formats.model;

import dev.discern.engine.model.Model;
import dev.discern.formats.Source;
import dev.discern.formats.explicit.ExplicitFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Reads a model in any format. The content decides which, since an upload has no file name. */
public final class ModelFiles {
    /** An object, or a list of them, after any byte-order mark and comments. The zero bytes are UTF-16's. */
    private static final Pattern JSON = Pattern.compile(
            "[\\u0080-\\u00FF]{0,3}(?:[\\s\\x00]|//.*+|/\\*(?s:.*?)\\*/)*+(\\[[\\s\\x00]*+)?\\{[\\s\\x00]*+[\"}/'a-z]");

    private ModelFiles() {}

    public static Model read(Source source) throws IOException {
        return source.read(ModelFiles::read);
    }

    /** Reads unpacked content from a stream that supports {@code mark}. */
    public static Model read(InputStream in) throws IOException {
        byte[] head = Source.peek(in, ExplicitFiles.HEAD_BYTES);
        if (ExplicitFiles.matches(head)) {
            return ExplicitFiles.readModel(in);
        }
        return JSON.matcher(new String(head, StandardCharsets.ISO_8859_1)).lookingAt()
                ? ModelJson.read(in)
                : ModelCsv.read(in);
    }
}
