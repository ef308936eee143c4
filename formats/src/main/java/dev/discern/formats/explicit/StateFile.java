package dev.discern.formats.explicit;

import dev.discern.engine.model.Names;
import dev.discern.engine.model.Position;
import dev.discern.formats.table.Numbers;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Reads PRISM's .sta file. A state's name is its values as written, such as (3,4); variables x and y give its position.
 * With the one variable {@code name}, as Discern writes it, the names are what stands between the brackets.
 */
final class StateFile {
    static final String NAMES_HEADER = "(name)";

    private StateFile() {}

    /** If not {@code naming}, the states keep their numbers and only gain positions. */
    static StateNames read(Text text, Draft draft, boolean naming) throws IOException {
        PrismSections.toFirstRow(text);
        if (!text.isAt('(')) {
            throw text.expected("the variables, as in (x,y)");
        }
        String header = text.rest();
        boolean plain = header.equals(NAMES_HEADER);
        Names names = new Names();
        while (PrismSections.nextRow(text)) {
            int state = draft.state(text);
            String values = text.skip(":") ? text.rest() : "";
            if (!values.startsWith("(") || !values.endsWith(")")) {
                throw text.fault("expected a state such as 0:(3,4)");
            }
            String name = plain ? unbracketed(values) : values;
            if (state != names.size() || names.addChecked(name, "state", text.line()) != state) {
                throw text.fault("the states must be distinct, and numbered in order from 0");
            }
        }
        int count = draft.states.count();
        if (names.size() != count) {
            throw text.fault("the transitions have " + count + " states, but there are " + names.size()
                    + "; the file may be cut short");
        }
        return new StateNames(count, naming || plain ? names : null, positions(split(header), names));
    }

    private static @Nullable IntFunction<@Nullable Position> positions(List<String> variables, Names names) {
        int x = variables.indexOf("x");
        int y = variables.indexOf("y");
        if (x < 0 || y < 0) {
            return null;
        }
        return state -> {
            List<String> values = split(names.name(state));
            Position position = values.size() == variables.size()
                    ? new Position(Numbers.parse(values.get(x)), Numbers.parse(values.get(y)))
                    : null;
            return position == null || Double.isNaN(position.x() + position.y()) ? null : position;
        };
    }

    private static List<String> split(String bracketed) {
        return List.of(unbracketed(bracketed).split(",", -1));
    }

    private static String unbracketed(String text) {
        return text.substring(1, Math.max(1, text.length() - 1));
    }
}
