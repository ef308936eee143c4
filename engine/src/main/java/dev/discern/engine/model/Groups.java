package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What a verdict can name. Unless the user says otherwise, each candidate is a group of its own.
 *
 * @param groupOf for each candidate its group
 */
public record Groups(Names names, int[] groupOf) {
    static Groups of(Names candidates, Map<String, List<String>> members) {
        Names names = new Names();
        int[] groupOf = new int[candidates.size()];
        Arrays.fill(groupOf, Names.ABSENT);
        members.forEach((name, group) -> {
            if (group == null || group.isEmpty()) {
                throw new BadInputException("groups: \"" + name + "\" has no members");
            }
            for (String member : group) {
                int candidate = Model.find(candidates, member, "groups", "candidate");
                if (groupOf[candidate] != Names.ABSENT) {
                    throw new BadInputException("groups: candidate \"" + member + "\" is listed twice");
                }
                groupOf[candidate] = names.add(name);
            }
        });
        for (int candidate = 0; candidate < groupOf.length; candidate++) {
            if (groupOf[candidate] == Names.ABSENT) {
                String name = candidates.name(candidate);
                if (names.indexOf(name) != Names.ABSENT) {
                    throw new BadInputException("groups: \"" + name + "\" names a group and a candidate outside it");
                }
                groupOf[candidate] = names.add(name);
            }
        }
        if (names.size() == 1 && groupOf.length > 1) {
            throw new BadInputException("groups: one group holds every candidate, which leaves nothing to find out");
        }
        return new Groups(names, groupOf);
    }

    public int count() {
        return names.size();
    }

    /** Whether a verdict has to tell two candidates apart. */
    public boolean separates(int first, int second) {
        return groupOf[first] != groupOf[second];
    }

    /** Whether some of these candidates are in different groups. */
    public boolean separatesAny(int[] candidates) {
        for (int candidate : candidates) {
            if (separates(candidate, candidates[0])) {
                return true;
            }
        }
        return false;
    }
}
