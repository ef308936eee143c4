package dev.discern.monitorservice.stream;

import dev.discern.monitorservice.MonitorConfig;
import dev.discern.service.DiscernConfig;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.kafka.streams.state.HostInfo;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** What tells this instance from the others: a lasting id, and its address. */
@Singleton
public class Instance {
    private final Path folder;
    private final String id;
    private final HostInfo address;

    Instance(
            DiscernConfig discern,
            MonitorConfig monitor,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.http.port") int port)
            throws IOException {
        folder = Files.createDirectories(discern.dataDir().resolve("streams"));
        id = monitor.instanceId().isPresent()
                ? monitor.instanceId().get()
                : lastingId(discern.dataDir().resolve("instance-id"));
        address = monitor.advertisedUrl().isPresent()
                ? HostInfo.buildFromEndpoint(monitor.advertisedUrl().get().getAuthority())
                : new HostInfo(reachable(host), port);
    }

    public HostInfo address() {
        return address;
    }

    String id() {
        return id;
    }

    Path folder() {
        return folder;
    }

    private static String reachable(String host) throws IOException {
        return InetAddress.getByName(host).isAnyLocalAddress()
                ? InetAddress.getLocalHost().getHostAddress()
                : host;
    }

    private static String lastingId(Path file) throws IOException {
        if (!Files.exists(file)) {
            Path part = Files.writeString(
                    file.resolveSibling("instance-id.part"), UUID.randomUUID().toString());
            Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file).strip();
    }
}
