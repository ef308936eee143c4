package dev.discern.modelservice.store;

import dev.discern.engine.BadInputException;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.ws.rs.DefaultValue;
import java.util.List;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestQuery;

/** The part of a list that a request asks for. */
public record Paging(
        @RestQuery @DefaultValue("0") int offset,
        @RestQuery @DefaultValue("1000") int limit) {
    private static final int MAX_LIMIT = 10_000;

    public <E, T> Page<T> of(PanacheQuery<E> query, Function<E, T> view) {
        check();
        List<E> found = query.range(offset, offset + limit).list();
        return new Page<>(found.stream().limit(limit).map(view).toList(), found.size() > limit ? offset + limit : null);
    }

    private void check() {
        if (offset < 0 || offset > Integer.MAX_VALUE - MAX_LIMIT || limit < 1 || limit > MAX_LIMIT) {
            throw new BadInputException("offset must be 0 or more, and limit from 1 to " + MAX_LIMIT);
        }
    }
}
