package dev.discern.systemtests;

import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import dev.discern.stack.StackOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;

/** The one stack of all tests that disturb nothing. They keep apart by using names of their own. */
public final class SharedStack {
    public static final List<Part> SERVICES = List.of(Part.MODEL, Part.SOLVER, Part.MONITOR);

    private static final AtomicInteger NAMES = new AtomicInteger();
    private static LocalStack stack;

    private SharedStack() {}

    public static synchronized LocalStack get() {
        if (stack == null) {
            try {
                stack = LocalStack.start(options("shared"));
            } catch (IOException | InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
        return stack;
    }

    /** The public address, as admin. */
    public static Api api() {
        return Api.of(get());
    }

    public static String uniqueName(String stem) {
        return stem + "-" + NAMES.incrementAndGet();
    }

    /** Options for a stack in an empty folder under target/stacks, where its logs stay after a failure. */
    public static StackOptions options(String name) throws IOException {
        Path data = Checkout.file("system-tests/target/stacks").resolve(name);
        FileUtils.deleteDirectory(data.toFile());
        StackOptions options = new StackOptions(data);
        // Short runs never earn back what the optimising compiler costs.
        for (Part part : List.of(Part.KAFKA, Part.MODEL, Part.MONITOR)) {
            options.jvmFlags(part, "-XX:TieredStopAtLevel=1");
        }
        return options;
    }
}
