package dev.discern.monitorservice.http;

import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.service.http.Problem;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Singleton;
import jakarta.ws.rs.sse.OutboundSseEvent;
import jakarta.ws.rs.sse.Sse;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** What the feeds of server-sent events have in common. */
@Singleton
public class Feeds {
    private static final int MOST_OPEN = 500;
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(5);
    private static final long RECONNECT_MILLIS = 1_000;
    private static final int PREFETCH = 16;

    private final Sse sse;
    private final Monitors monitors;
    private final AtomicInteger open = new AtomicInteger();

    Feeds(Sse sse, Monitors monitors) {
        this.sse = sse;
        this.monitors = monitors;
    }

    public OutboundSseEvent event(String json) {
        return sse.newEvent(json);
    }

    public OutboundSseEvent event(long id, String json) {
        return sse.newEventBuilder().id(Long.toString(id)).data(json).build();
    }

    /** Gives a client an id to resume from, even if its connection drops before the first event. */
    public OutboundSseEvent position(long id) {
        return sse.newEventBuilder()
                .id(Long.toString(id))
                .reconnectDelay(RECONNECT_MILLIS)
                .comment("open")
                .build();
    }

    /** Refuses another feed if there are too many. */
    public void checkRoom() {
        if (open.get() >= MOST_OPEN) {
            throw Problem.of(429, "this instance has reached its limit of " + MOST_OPEN + " open feeds");
        }
    }

    /** Adds comments that keep the connection alive, and ends the feed once its monitor is deleted. */
    public Multi<OutboundSseEvent> serve(Multi<OutboundSseEvent> events, MonitorDefinition monitor) {
        Multi<OutboundSseEvent> comments = Multi.createFrom()
                .ticks()
                .startingAfter(KEEP_ALIVE)
                .every(KEEP_ALIVE)
                .onOverflow()
                .drop()
                .map(tick -> sse.newEventBuilder().comment("alive").build());
        return Multi.createBy()
                .merging()
                .withRequests(PREFETCH)
                .streams(events, comments)
                .select()
                .first(event -> monitors.exists(monitor))
                .onSubscription()
                .invoke(open::incrementAndGet)
                .onTermination()
                .invoke(open::decrementAndGet);
    }
}
