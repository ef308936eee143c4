package dev.discern.formats.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.model.Model;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.Source;
import dev.discern.formats.model.ModelFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Lets a policy file stand wherever a model does. */
public final class Policies {
    private Policies() {}

    private record Content(Model model, @Nullable Policy policy) {
        /** A policy file keeps its strategy, unless the user names another. */
        Strategy strategy(PolicyOptions options) {
            return policy != null && options.strategy() == null ? policy.strategy() : options.strategyOrDefault();
        }
    }

    /** Checks a file's model and synthesises its policy. */
    public static Checker.Solved solve(Source file, PolicyOptions options, Progress progress) throws IOException {
        Content content = file.read(Policies::read);
        return new Checker(options.applyTo(content.model()), progress).solve(content.strategy(options));
    }

    /** The model in a model or policy file, with the options applied. */
    public static Model model(Source file, PolicyOptions options) throws IOException {
        return options.applyTo(file.read(Policies::read).model());
    }

    /** The model in a stream that supports {@code mark}. */
    public static Model model(InputStream in) throws IOException {
        return read(in).model();
    }

    /** The policy in a policy file, unless options ask for another; else one synthesised from the file's model. */
    public static Policy policy(Source file, PolicyOptions options, Progress progress) throws IOException {
        Content content = file.read(Policies::read);
        Policy stored = content.policy();
        if (stored != null && options.equals(PolicyOptions.NONE)) {
            return stored;
        }
        return Synthesis.of(options.applyTo(content.model()), content.strategy(options), progress);
    }

    /** The policy in a stream that supports {@code mark}; if it holds none, the stream stays where it was. */
    private static Optional<Policy> stored(InputStream in) throws IOException {
        return PolicyFile.matches(Source.peek(in, PolicyFile.SIGNATURE_LENGTH))
                ? Optional.of(PolicyFile.read(in))
                : Optional.empty();
    }

    private static Content read(InputStream in) throws IOException {
        Policy policy = stored(in).orElse(null);
        return new Content(policy == null ? ModelFiles.read(in) : policy.model(), policy);
    }
}
