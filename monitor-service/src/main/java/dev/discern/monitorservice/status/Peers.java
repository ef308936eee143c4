package dev.discern.monitorservice.status;

import com.fasterxml.jackson.databind.JsonNode;
import dev.discern.monitorservice.http.Relay;
import dev.discern.monitorservice.stream.Instance;
import dev.discern.monitorservice.stream.Monitoring;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.streams.state.HostInfo;

/** Puts the current request to other instances, which answer for themselves alone. */
@Singleton
public class Peers {
    private static final String LOCAL = "local";

    private final Monitoring monitoring;
    private final Instance instance;
    private final Relay relay;
    private final HttpServerRequest request;

    Peers(Monitoring monitoring, Instance instance, Relay relay, HttpServerRequest request) {
        this.monitoring = monitoring;
        this.instance = instance;
        this.relay = relay;
        this.request = request;
    }

    /** Whether the request is for this instance alone, and must go no further. */
    public boolean isLocal() {
        return "true".equals(request.getParam(LOCAL));
    }

    /** The instances that still have to be asked. */
    public List<HostInfo> others() {
        return isLocal()
                ? List.of()
                : monitoring.instances().stream()
                        .filter(address -> !address.equals(instance.address()))
                        .toList();
    }

    public JsonNode ask(HostInfo peer, String method) {
        String query = "?" + LOCAL + "=true" + (request.query() == null ? "" : "&" + request.query());
        return relay.ask(
                method, URI.create("http://" + Utils.formatAddress(peer.host(), peer.port()) + request.path() + query));
    }
}
