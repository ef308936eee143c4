package dev.discern.stack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * How to run one child.
 *
 * @param folder its own folder, whose name is also the child's
 * @param ready whether it serves now
 */
record Launch(Part part, Path folder, int port, List<String> command, Map<String, String> environment, Probe ready) {
    @FunctionalInterface
    interface Probe {
        boolean passes() throws IOException, InterruptedException;
    }
}
