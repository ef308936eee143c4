package dev.discern.systemtests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.discern.cli.Discern;
import dev.discern.cli.Terminal;
import dev.discern.stack.LocalStack;
import dev.discern.stack.Part;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs programs: outside tools as processes, and the discern command within this JVM. */
public final class Programs {
    private Programs() {}

    public record Run(int status, String out, String err) {
        /** The standard output of a run that must have succeeded. */
        public String ok() {
            assertThat(status).as("%s%s", out, err).isZero();
            return out;
        }
    }

    /** Runs a tool in the checkout, with some more variables. */
    public static Run tool(Map<String, String> environment, String... command)
            throws IOException, InterruptedException {
        Path err = Files.createTempFile("discern", ".err");
        try {
            ProcessBuilder builder = new ProcessBuilder(command)
                    .directory(Checkout.file("").toFile())
                    .redirectError(err.toFile());
            builder.environment().remove("DISCERN_TOKEN");
            builder.environment().putAll(environment);
            Process process = builder.start();
            String out = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Run(process.waitFor(), out, Files.readString(err));
        } finally {
            Files.delete(err);
        }
    }

    public static Run discern(Map<String, String> environment, String input, String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status =
                Discern.run(Terminal.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, environment), args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs one of PostgreSQL's client programs against a stack's database. */
    public static String postgres(LocalStack stack, String program, String... args)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Checkout.tool(program), "--dbname=postgres"));
        command.addAll(List.of(args));
        Map<String, String> environment = Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                Integer.toString(stack.child(Part.POSTGRES).port()),
                "PGUSER",
                "discern",
                "PGPASSWORD",
                stack.databasePassword());
        return tool(environment, command.toArray(String[]::new)).ok();
    }
}
