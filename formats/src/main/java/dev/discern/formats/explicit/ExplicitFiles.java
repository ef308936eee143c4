package dev.discern.formats.explicit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Model;
import dev.discern.formats.Source;
import dev.discern.formats.Unpacking;
import dev.discern.formats.job.Inputs;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.tukaani.xz.XZIOException;
import org.tukaani.xz.XZInputStream;

/** Reads the explicit files of PRISM and Storm. The content decides which, since an upload has no file name. */
public final class ExplicitFiles {
    public static final String LABELS = "labels";
    public static final String STATES = "states";
    public static final String STATE_REWARDS = "stateRewards";
    public static final String TRANSITION_REWARDS = "transitionRewards";

    public static final int MAX_REWARDS = 64;

    /** How much of a file {@link #matches} wants to see. */
    public static final int HEAD_BYTES = 4096;

    private static final int XZ_MEMORY_KIB = 128 << 10;
    private static final int TAR_MAGIC_AT = 257;
    private static final String XZ_MAGIC = "\u00FD7zXZ";
    private static final String PREAMBLE = "[\\u00BB-\\u00FF]{0,3}+\\s*+(?:(?:#|//)[^\\r\\n]*+\\s*+)*+";
    private static final Pattern DRN = Pattern.compile(PREAMBLE + "@type");
    private static final Pattern TRANSITIONS = Pattern.compile(PREAMBLE
            + "(?i:\\d++(?:[ \\t]++\\d++){1,4}+|mdp|dtmc|ctmc|ctmdp|ma|pomdp|smg)[ \\t]*+(?:\\z|[\\r\\n]\\s*+(?:[\\d#]|\\z))"
            + "|#\\s*+Transitions \\(");

    private ExplicitFiles() {}

    /** Whether a file that starts with these bytes, after any gzip is taken off, is for this class to read. */
    public static boolean matches(byte[] head) {
        String text = new String(head, ISO_8859_1);
        String narrow = text.replace("\0", "");
        return text.startsWith(XZ_MAGIC)
                || isTar(text)
                || DRN.matcher(narrow).lookingAt()
                || TRANSITIONS.matcher(narrow).lookingAt();
    }

    /** One such file, from a stream that supports {@code mark}, as a model with a single candidate. */
    public static Model readModel(InputStream in) throws IOException {
        return Candidates.combine(Map.of(Candidates.ONLY, readMain(in).finish()));
    }

    /** Reads one such file, and gives the means to add labels, state names and rewards from files of their own. */
    public static IOFunction<Inputs, LabelledMdp> begin(InputStream in) throws IOException {
        Draft draft = readMain(in);
        return inputs -> complete(draft, inputs);
    }

    private static LabelledMdp complete(Draft draft, Inputs inputs) throws IOException {
        readPart(inputs, LABELS, text -> LabelFile.read(text, draft));
        readPart(inputs, STATES, text -> draft.states = StateFile.read(text, draft, true));
        for (String role : new TreeSet<>(inputs.byRole().keySet())) {
            // Several reward structures come as roles with a number after them.
            if (role.startsWith(STATE_REWARDS) || role.startsWith(TRANSITION_REWARDS)) {
                String unnamed = PrismSections.UNNAMED + role.replaceFirst("^\\D+", "");
                readPart(inputs, role, text -> PrismSections.readAll(text, draft, unnamed));
            }
        }
        return draft.finish();
    }

    private static void readPart(Inputs inputs, String role, IOConsumer<Text> reader) throws IOException {
        Optional<Source> source = inputs.optional(role);
        if (source.isPresent()) {
            source.get()
                    .read(stored -> withoutXz(stored, in -> {
                        reader.accept(new Text(Unpacking.utf8(in)));
                        return role;
                    }));
        }
    }

    private static Draft readMain(InputStream stored) throws IOException {
        return withoutXz(stored, in -> isTar(head(in)) ? readArchive(new TarArchiveInputStream(in)) : readText(in));
    }

    /** An archive is a model in the unified binary format, or else holds one text file. */
    private static Draft readArchive(TarArchiveInputStream archive) throws IOException {
        TarArchiveEntry entry = UmbFile.nextFile(archive);
        if (entry == null) {
            throw new BadInputException("the archive is empty");
        }
        if (entry.getName().endsWith(".json") || entry.getName().endsWith(".bin")) {
            return UmbFile.read(archive);
        }
        Draft draft = readText(new BufferedInputStream(archive));
        if (UmbFile.nextFile(archive) != null) {
            throw new BadInputException("the archive holds several files; unpack it first");
        }
        return draft;
    }

    private static Draft readText(InputStream in) throws IOException {
        boolean drn = DRN.matcher(head(in).replace("\0", "")).lookingAt();
        Text text = new Text(Unpacking.utf8(in));
        return drn ? DrnFile.read(text) : TransitionFile.read(text);
    }

    private static <T> T withoutXz(InputStream in, IOFunction<InputStream, T> reader) throws IOException {
        try {
            return reader.apply(
                    head(in).startsWith(XZ_MAGIC) ? Unpacking.bounded(new XZInputStream(in, XZ_MEMORY_KIB)) : in);
        } catch (XZIOException e) {
            throw new BadInputException("the xz compression is damaged, or needs more than the limit of 128 MiB");
        }
    }

    private static String head(InputStream in) throws IOException {
        return new String(Source.peek(in, HEAD_BYTES), ISO_8859_1);
    }

    private static boolean isTar(String head) {
        return head.startsWith("ustar", TAR_MAGIC_AT) && head.charAt(TAR_MAGIC_AT - 1) == 0;
    }
}
