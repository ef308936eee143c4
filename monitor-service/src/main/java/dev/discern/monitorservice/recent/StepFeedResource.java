package dev.discern.monitorservice.recent;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.http.Events;
import dev.discern.monitorservice.http.Feeds;
import dev.discern.monitorservice.http.Parameters;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.operators.multi.processors.UnicastProcessor;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Steps as they come. Each client has its own bounded buffer, and what does not fit is left out. */
@Path("/api/monitors/{name}/steps/stream")
@Tag(name = "Monitoring")
public class StepFeedResource {
    private static final int HIGHEST_RATE = 10_000;
    private static final int BUFFER = 1_000;

    private final Monitors monitors;
    private final StepTail tail;
    private final Feeds feeds;

    StepFeedResource(Monitors monitors, StepTail tail, Feeds feeds) {
        this.monitors = monitors;
        this.tail = tail;
        this.feeds = feeds;
    }

    @GET
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(summary = "Steps from now on, of one track or of all, as server-sent events; at most rate a second")
    public Multi<OutboundSseEvent> stream(
            String name,
            @RestQuery @Nullable String track,
            @RestQuery @DefaultValue("1000") int rate,
            RoutingContext request) {
        Sampler sampler = new Sampler(Parameters.between("rate", rate, 1, HIGHEST_RATE));
        MonitorDefinition monitor = monitors.require(name);
        feeds.checkRoom();
        UnicastProcessor<OutboundSseEvent> steps = UnicastProcessor.create();
        Semaphore room = new Semaphore(BUFFER);
        StepTail.Subscription subscription = tail.subscribe(name, (stepTrack, step) -> {
            if ((track == null || track.equals(stepTrack)) && sampler.admits(System.nanoTime()) && room.tryAcquire()) {
                steps.onNext(feeds.event(Events.recorded(step.value(), step.timestamp())));
            }
        });
        // A client that leaves before the feed begins never subscribes to it.
        request.addEndHandler(ended -> subscription.close());
        if (request.response().closed()) {
            subscription.close();
        }
        return feeds.serve(steps.invoke(() -> room.release()), monitor)
                .onTermination()
                .invoke(subscription::close);
    }
}
