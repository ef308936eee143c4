package dev.discern.formats.reach;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import dev.discern.formats.NameList;
import dev.discern.formats.explicit.LabelledMdp;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the states that a user names: labels and states, joined by a comma for or and by & for and, with ! for not. */
final class StateSets {
    private static final int SHOWN = 12;

    private final LabelledMdp model;
    private final String option;

    /** {@code option} is what a complaint calls the names. */
    StateSets(LabelledMdp model, String option) {
        this.model = model;
        this.option = option;
    }

    BitSet union(List<String> names) {
        BitSet states = new BitSet();
        for (String name : names) {
            for (String part : isKnown(name) ? List.of(name) : NameList.split(name)) {
                states.or(intersection(part.strip()));
            }
        }
        return states;
    }

    /** The one state that a name stands for. */
    int single(String name) {
        BitSet states = union(List.of(name));
        if (states.cardinality() != 1) {
            throw new BadInputException(option + ": \"" + name + "\" is " + states.cardinality() + " states, not one");
        }
        return states.nextSetBit(0);
    }

    private BitSet intersection(String text) {
        BitSet states = new BitSet();
        states.set(0, model.stateCount());
        for (String part : isKnown(text) ? new String[] {text} : text.split("&", -1)) {
            String name = part.strip();
            if (name.startsWith("!") && !isKnown(name)) {
                states.andNot(named(name.substring(1).strip()));
            } else {
                states.and(named(name));
            }
        }
        return states;
    }

    private boolean isKnown(String name) {
        return model.labels().containsKey(name) || model.states().indexOf(name) != Names.ABSENT;
    }

    private BitSet named(String name) {
        BitSet labelled = model.labels().get(name);
        if (labelled != null) {
            return labelled;
        }
        int state = model.states().indexOf(name);
        if (state == Names.ABSENT) {
            throw new BadInputException(option + ": the model has no label or state \"" + name + "\"; " + known());
        }
        BitSet states = new BitSet();
        states.set(state);
        return states;
    }

    private String known() {
        String labels = model.labels().isEmpty()
                ? "it has no labels"
                : model.labels().keySet().stream()
                        .limit(4 * SHOWN)
                        .collect(Collectors.joining(", ", "its labels are ", ""));
        String states = model.states().names() == null
                ? "0 to " + (model.stateCount() - 1)
                : IntStream.range(0, Math.min(SHOWN, model.stateCount()))
                        .mapToObj(model.states()::name)
                        .collect(Collectors.joining(", ", "", model.stateCount() > SHOWN ? " and more" : ""));
        return labels + ", and its states are " + states;
    }
}
