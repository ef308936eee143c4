package dev.discern.formats.events;

import dev.discern.engine.BadInputException;
import dev.discern.formats.table.Column;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a file calls each field, where that is not the usual name. */
public record Columns(Map<Field, String> renamed) {
    public static final Columns USUAL = new Columns(Map.of());

    /** From the usual names to the file's, as in {@code track=block_id}. */
    public static Columns of(@Nullable Map<String, String> given) {
        Map<Field, String> renamed = new EnumMap<>(Field.class);
        if (given != null) {
            given.forEach((usual, own) -> {
                Field field = Field.named(usual);
                if (field == null || own == null || own.isBlank()) {
                    throw new BadInputException("columns: \"" + usual + "\" must be one of "
                            + Arrays.stream(Field.values()).map(Field::key).collect(Collectors.joining(", "))
                            + ", and be given the name that the file uses");
                }
                if (renamed.containsValue(own.strip())) {
                    throw new BadInputException("columns: \"" + own + "\" is given for two fields");
                }
                renamed.put(field, own.strip());
            });
        }
        return new Columns(renamed);
    }

    String name(Field field) {
        return renamed.getOrDefault(field, field.key());
    }

    /** The field that a key of a JSON record stands for. */
    @Nullable
    Field field(String key) {
        if (renamed.isEmpty()) {
            return Field.named(key);
        }
        for (Map.Entry<Field, String> entry : renamed.entrySet()) {
            if (entry.getValue().equalsIgnoreCase(key)) {
                return entry.getKey();
            }
        }
        Field usual = Field.named(key);
        return renamed.containsKey(usual) ? null : usual;
    }

    /** The columns of a table, each at its field's {@link Field#column()}. A renamed one must be there. */
    public List<Column> forTable(Set<Field> required) {
        return Arrays.stream(Field.values())
                .map(field -> new Column(headings(field), required.contains(field) || renamed.containsKey(field)))
                .toList();
    }

    private List<String> headings(Field field) {
        if (renamed.containsKey(field)) {
            return List.of(name(field));
        }
        List<String> usual = switch (field) {
            case TRACK -> List.of("track", "track_id");
            case TIME -> List.of("time", "timestamp");
            default -> List.of(field.key());
        };
        List<String> free = usual.stream()
                .filter(name -> renamed.values().stream().noneMatch(name::equalsIgnoreCase))
                .toList();
        return free.isEmpty() ? List.of("no " + field.key()) : free;
    }
}
