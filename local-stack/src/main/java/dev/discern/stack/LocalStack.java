package dev.discern.stack;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The whole system on this machine. Its children end when it is closed, or when this JVM exits. */
public final class LocalStack implements AutoCloseable {
    private final StackOptions options;
    private final DataFolder folder;
    private final Services services;
    private final int port;
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private boolean closed;

    private LocalStack(StackOptions options, DataFolder folder) throws IOException, InterruptedException {
        this.options = options;
        this.folder = folder;
        endOrphans(options.data);
        port = Ports.claim(options.port, "--port");
        services = new Services(
                options,
                options.token == null ? folder.token() : options.token,
                folder.secret(Postgres.PASSWORD_FILE),
                Ports.claim(options.kafkaPort, "--kafka-port"),
                Ports.free(),
                Ports.free());
    }

    /** Starts all parts side by side, and returns once each is ready. */
    public static LocalStack start(StackOptions options) throws IOException, InterruptedException {
        DataFolder folder = DataFolder.claim(options.data);
        LocalStack stack = null;
        try {
            stack = new LocalStack(options, folder);
            stack.startAll();
            return stack;
        } catch (IOException | InterruptedException | RuntimeException e) {
            if (stack != null) {
                stack.close();
            }
            folder.close();
            throw e;
        }
    }

    /** The public address. */
    public URI url() {
        return Services.url(port);
    }

    /** The admin token. */
    public String token() {
        return services.token();
    }

    /** Kafka's address, as {@code host:port}. */
    public String kafka() {
        return Ports.HOST + ":" + services.kafkaPort();
    }

    public String databasePassword() {
        return services.databasePassword();
    }

    public Path data() {
        return options.data;
    }

    /** The first instance of a part. */
    public Child child(Part part) {
        return children.stream()
                .filter(child -> child.part() == part)
                .findFirst()
                .orElseThrow();
    }

    public List<Child> children() {
        return List.copyOf(children);
    }

    /** Starts another instance of a service, with its own port and folder, without waiting for it to be ready. */
    public Child add(Part service) throws IOException {
        long number = children.stream().filter(child -> child.part() == service).count() + 1;
        return run(services.launch(service, service.label() + "-" + number, Ports.free()));
    }

    /** Stops the services, and only then what they write to. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try (folder) {
            stop(children.stream().filter(child -> child.part().isService()).toList());
            stop(children);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void startAll() throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        // PostgreSQL comes last because creating its database blocks, and the JVMs can load meanwhile.
        for (Part part : List.of(Part.KAFKA, Part.MONITOR, Part.MODEL, Part.SOLVER, Part.POSTGRES)) {
            if (options.parts.contains(part)) {
                run(launch(part));
            }
        }
        Child.awaitReady(children);
        folder.announce(url());
        Consumer<String> listener = options.supervisor;
        if (listener != null) {
            Thread supervisor = new Thread(new Supervisor(children, listener), "supervisor");
            supervisor.setDaemon(true);
            supervisor.start();
        }
    }

    private Launch launch(Part part) throws IOException, InterruptedException {
        return switch (part) {
            case KAFKA -> KafkaBroker.launch(options, services.kafkaPort());
            case POSTGRES -> Postgres.launch(options, services.postgresPort());
            case MODEL -> services.launch(part, part.label(), services.modelPort());
            case SOLVER -> services.launch(part, part.label(), Ports.free());
            case MONITOR -> services.launch(part, part.label(), port);
        };
    }

    private synchronized Child run(Launch launch) throws IOException {
        if (closed) {
            throw new IOException("stopped");
        }
        Child child = new Child(launch);
        children.add(child);
        child.start();
        return child;
    }

    private static void stop(List<Child> some) throws InterruptedException {
        for (Child child : some) {
            child.askToStop();
        }
        for (Child child : some) {
            child.awaitStop();
        }
    }

    /** Ends the children of an earlier stack in this folder that was killed without them. */
    private static void endOrphans(Path data) throws IOException, InterruptedException {
        try (Stream<Path> entries = Files.list(data)) {
            for (Path file : entries.map(entry -> entry.resolve("pid")).toList()) {
                PidFile.process(file).ifPresent(orphan -> {
                    orphan.descendants().forEach(ProcessHandle::destroyForcibly);
                    orphan.destroyForcibly();
                });
                while (PidFile.process(file).isPresent()) {
                    Thread.sleep(50);
                }
            }
        }
    }
}
