package dev.discern.modelservice.monitors;

import dev.discern.formats.topics.Topics;
import dev.discern.modelservice.store.Keys;
import dev.discern.modelservice.store.Lock;
import dev.discern.modelservice.store.Outbox;
import dev.discern.modelservice.store.Page;
import dev.discern.modelservice.store.Paging;
import dev.discern.service.http.JsonBodies;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/monitors")
public class MonitorResource {
    private final Outbox outbox;

    MonitorResource(Outbox outbox) {
        this.outbox = outbox;
    }

    /** Publishes every monitor again, which brings a new Kafka, or one restored from an older backup, up to date. */
    @Transactional
    void republish(@Observes StartupEvent event) {
        Lock.DEFINITIONS.take();
        Monitor.<Monitor>listAll().forEach(this::publish);
    }

    @GET
    @Transactional
    @Operation(summary = "List the monitors, by name")
    public Page<MonitorView> list(@BeanParam Paging paging) {
        return paging.of(Monitor.<Monitor>find("order by name"), MonitorView::of);
    }

    @GET
    @Path("{name}")
    @Transactional
    @Operation(summary = "A monitor's current revision")
    public MonitorView monitor(@RestPath String name) {
        return MonitorView.of(Monitor.get(name));
    }

    @PUT
    @Path("{name}")
    @Consumes(MediaType.WILDCARD)
    @Transactional
    @Operation(summary = "Deploy a policy, or roll back to an earlier one; running tracks keep the one they began with")
    public MonitorView deploy(@RestPath String name, MonitorSettings settings) {
        Deployment wanted = JsonBodies.required(settings).toDeployment(Keys.name("monitor", name));
        Lock.DEFINITIONS.take();
        Monitor monitor = Monitor.<Monitor>findByIdOptional(name).orElseGet(() -> create(name));
        if (monitor.revision == 0 || !monitor.current().actsLike(wanted)) {
            monitor.revision = monitor.revision + 1;
            wanted.revision = monitor.revision;
            wanted.persistAndFlush();
            publish(monitor);
        }
        return MonitorView.of(monitor);
    }

    @GET
    @Path("{name}/revisions")
    @Transactional
    @Operation(summary = "List a monitor's revisions, newest first")
    public Page<MonitorView> revisions(@RestPath String name, @BeanParam Paging paging) {
        Monitor monitor = Monitor.get(name);
        return paging.of(
                Deployment.<Deployment>find("monitor = ?1 order by revision desc", name),
                revision -> MonitorView.of(monitor, revision));
    }

    @DELETE
    @Path("{name}")
    @Transactional
    @Operation(summary = "Delete a monitor, which frees its policies")
    public void delete(@RestPath String name) {
        Lock.DEFINITIONS.take();
        Monitor.get(name).delete();
        outbox.add(Topics.MONITORS, name, null);
    }

    private void publish(Monitor monitor) {
        outbox.add(Topics.MONITORS, monitor.name, monitor.definition());
    }

    private static Monitor create(String name) {
        Monitor monitor = new Monitor();
        monitor.name = name;
        monitor.id = UUID.randomUUID();
        monitor.created = Instant.now();
        monitor.persist();
        return monitor;
    }
}
