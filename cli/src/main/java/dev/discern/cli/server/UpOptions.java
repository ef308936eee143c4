package dev.discern.cli.server;

import dev.discern.cli.Terminal;
import dev.discern.stack.DataFolder;
import dev.discern.stack.LocalStack;
import dev.discern.stack.StackOptions;
import java.io.IOException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What {@code up} and {@code demo} share. */
final class UpOptions {
    @Option(names = "--port", paramLabel = "N", description = "The port of the dashboard and the API (8080).")
    private int port = 8080;

    @Option(names = "--kafka-port", paramLabel = "N", description = "Kafka's port (a free one).")
    private int kafkaPort;

    @Mixin
    private DataOption data;

    LocalStack start(Terminal terminal) throws IOException, InterruptedException {
        String token = ServerOptions.givenToken(terminal);
        terminal.err().println("Starting Kafka, PostgreSQL and the three services");
        LocalStack stack = LocalStack.start(new StackOptions(data.folder())
                .port(port)
                .kafkaPort(kafkaPort)
                .token(token)
                .supervised(news -> terminal.err().println("discern: " + news)));
        terminal.println("Kafka:  " + stack.kafka());
        terminal.println("Data:   " + stack.data());
        terminal.println("Token:  " + (token == null ? "in " + DataFolder.tokenFile(stack.data()) : "DISCERN_TOKEN"));
        terminal.text().flush();
        return stack;
    }
}
