package dev.discern.monitorservice.history;

import com.fasterxml.jackson.databind.util.RawValue;
import dev.discern.engine.BadInputException;
import dev.discern.engine.track.Kind;
import dev.discern.formats.topics.MonitorDefinition;
import dev.discern.monitorservice.catalog.Monitors;
import dev.discern.monitorservice.http.Feeds;
import dev.discern.monitorservice.http.Parameters;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A monitor's detections, as pages and as a feed. Both read the index, so a slow client needs no buffer. */
@Path("/api/monitors/{name}/detections")
@Tag(name = "Monitoring")
public class DetectionsResource {
    private static final int LONGEST_PAGE = 10_000;
    private static final int FEED_PAGE = 200;
    private static final Duration FEED_PAUSE = Duration.ofMillis(25);
    private static final List<String> KINDS = Stream.of(Kind.values())
            .map(kind -> kind.name().toLowerCase(Locale.ROOT))
            .toList();

    private final Monitors monitors;
    private final History history;
    private final Feeds feeds;

    DetectionsResource(Monitors monitors, History history, Feeds feeds) {
        this.monitors = monitors;
        this.history = history;
        this.feeds = feeds;
    }

    /** {@code latest} is the cursor after the newest detection, at which a feed can take over. */
    public record DetectionPage(
            @Schema(implementation = Object[].class) List<RawValue> items, String next, boolean more, String latest) {}

    /** The query parameters that pages and feeds share. */
    public record Filter(
            @RestQuery @Nullable String cursor,
            @RestQuery @Nullable String kind,
            @RestQuery @Nullable String verdict,
            @RestQuery @Nullable String track) {
        Search search(MonitorDefinition monitor, boolean newestFirst) {
            List<String> kinds = kind == null ? List.of() : List.of(kind.split(",", -1));
            if (!KINDS.containsAll(kinds)) {
                throw new BadInputException("kind must be among " + String.join(", ", KINDS));
            }
            return new Search(monitor.id(), newestFirst, kinds, verdict, track);
        }
    }

    @GET
    @Operation(summary = "A page of a monitor's detections, oldest first unless order is newest")
    public DetectionPage page(
            String name,
            @BeanParam Filter filter,
            @RestQuery @DefaultValue("oldest") String order,
            @RestQuery @Nullable String at,
            @RestQuery @DefaultValue("100") int limit) {
        if (!order.equals("oldest") && !order.equals("newest")) {
            throw new BadInputException("order must be oldest or newest");
        }
        Search search = filter.search(monitors.require(name), order.equals("newest"));
        DetectionIndex index = history.index();
        long end = index.end(search.monitorId());
        long start = search.newestFirst() ? end : 0;
        if (at != null) {
            start = index.offsetAt(search.monitorId(), Parameters.time("at", at).toEpochMilli());
        }
        Search.Found found =
                search.run(index, offset(filter.cursor(), start), Parameters.between("limit", limit, 1, LONGEST_PAGE));
        List<RawValue> items =
                found.items().stream().map(item -> new RawValue(item.json())).toList();
        return new DetectionPage(items, Long.toString(found.next()), found.more(), Long.toString(end));
    }

    @GET
    @Path("stream")
    @Blocking
    @Produces(MediaType.SERVER_SENT_EVENTS)
    @Operation(summary = "Every detection from a cursor on, or from now, as server-sent events")
    public Multi<OutboundSseEvent> stream(
            String name, @BeanParam Filter filter, @RestHeader("Last-Event-ID") @Nullable String lastEventId) {
        MonitorDefinition monitor = monitors.require(name);
        Search search = filter.search(monitor, false);
        long start = offset(lastEventId, offset(filter.cursor(), history.index().end(monitor.id())));
        feeds.checkRoom();
        AtomicLong cursor = new AtomicLong(start);
        Multi<OutboundSseEvent> detections = Multi.createBy()
                .repeating()
                .uni(() -> next(search, cursor))
                .indefinitely()
                .onItem()
                .transformToIterable(found -> found.items())
                .map(item -> feeds.event(item.offset() + 1, item.json()));
        Multi<OutboundSseEvent> opening = Multi.createFrom().item(feeds.position(start));
        return feeds.serve(Multi.createBy().concatenating().streams(opening, detections), monitor);
    }

    private Uni<Search.Found> next(Search search, AtomicLong cursor) {
        return Uni.createFrom()
                .item(() -> search.run(history.index(), cursor.get(), FEED_PAGE))
                .runSubscriptionOn(Infrastructure.getDefaultWorkerPool())
                .invoke(found -> cursor.set(found.next()))
                .call(found -> found.more() || !found.items().isEmpty()
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom().voidItem().onItem().delayIt().by(FEED_PAUSE));
    }

    private static long offset(@Nullable String cursor, long otherwise) {
        if (cursor == null || cursor.isEmpty()) {
            return otherwise;
        }
        if (!cursor.matches("[0-9]{1,18}")) {
            throw new BadInputException("the cursor is not one that this server gave");
        }
        return Long.parseLong(cursor);
    }
}
