package dev.discern.stack;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Where the built programs are: in a checkout, or in an unpacked archive. */
public record Installation(Path root) {
    /** The launcher and the build both set the property. */
    public static Installation current() {
        return new Installation(
                Path.of(System.getProperty("discern.root", "")).toAbsolutePath().normalize());
    }

    public Path defaultData() {
        return root.resolve(".discern");
    }

    /** The command that runs a service, after the flags of its JVM. */
    public List<String> service(Part part) throws IOException {
        return List.of(
                "-jar", built(part.label(), "quarkus-app/quarkus-run.jar").toString());
    }

    /** The broker's jars, and the one that holds PostgreSQL. */
    Path runtime() throws IOException {
        return built("local-stack", "runtime");
    }

    List<String> broker() throws IOException {
        String classPath = built("local-stack", "discern-local-stack.jar")
                + File.pathSeparator
                + runtime().resolve("*");
        return List.of("-cp", classPath, "dev.discern.stack.BrokerMain");
    }

    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    private Path built(String module, String file) throws IOException {
        Path folder = Files.exists(root.resolve("pom.xml"))
                ? root.resolve(module).resolve("target")
                : root.resolve("lib").resolve(module);
        Path path = folder.resolve(file);
        if (!Files.exists(path)) {
            throw new IOException(path + " is missing; build it with \"mvn package\"");
        }
        return path;
    }
}
