package dev.discern.formats.learning;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Grid;
import dev.discern.formats.Json;
import dev.discern.formats.Source;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON file with the two fields by which a model turns points into states. */
public record SiteFile(@Nullable Grid grid, @Nullable Map<String, List<List<Double>>> zones) {
    public static SiteFile read(Source source) throws IOException {
        return source.read(in -> {
            try {
                SiteFile site = Json.mapper().readValue(in, SiteFile.class);
                if (site == null || (site.grid == null && site.zones == null)) {
                    throw new BadInputException("a site needs \"grid\", \"zones\" or both");
                }
                return site;
            } catch (JsonProcessingException e) {
                throw Json.complaint(e);
            }
        });
    }
}
