package dev.discern.engine.detection;

import dev.discern.engine.Progress;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.StrongComponents;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.Pairs;
import dev.discern.engine.model.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Explains a model that is not detectable, from the first initial state at which it is not. */
public final class Diagnosis {
    /** Pairs are tried one by one until this many transitions have been looked at. */
    private static final long MOST_PAIR_WORK = 50_000_000;

    private static final int MOST_DILEMMAS = 20;

    /**
     * The pairs that could not surely be told apart even if they were the only candidates.
     *
     * @param tried how many of the {@code total} pairs that count were looked at
     */
    public record InseparablePairs(List<CandidateSet> pairs, int tried, int total) {}

    private final Detectability whole;
    private final int start;
    private final boolean dueToAvoid;

    public Diagnosis(Detectability detectability, Progress progress) {
        Model model = detectability.model();
        start = Arrays.stream(model.start().states())
                .filter(state -> !detectability.states().get(state))
                .findFirst()
                .orElseThrow();
        Detectability unrestricted = model.avoid().isEmpty()
                ? detectability
                : Detectability.of(
                        model.with(Settings.builder().avoid(List.of()).build()), progress);
        dueToAvoid = unrestricted.states().get(start);
        whole = dueToAvoid ? detectability : unrestricted;
    }

    public InseparablePairs inseparablePairs(Progress progress) {
        Model model = whole.model();
        int candidates = model.mdp().candidateCount();
        long mostTried = 1 + MOST_PAIR_WORK / (model.mdp().graph().edgeCount() + 1000L);
        List<CandidateSet> pairs = new ArrayList<>();
        Pairs all = Pairs.among(CandidateSet.all(candidates).toArray(), model.groups());
        int tried = (int) Math.min(all.count(), mostTried);
        for (int index = 0; index < tried; index++) {
            progress.report("trying each pair", (double) index / tried);
            CandidateSet pair = setOf(all.first()[index]).or(setOf(all.second()[index]));
            if (!among(pair).states().get(start)) {
                pairs.add(pair);
            }
        }
        return new InseparablePairs(pairs, tried, all.count());
    }

    /** Takes what {@link #inseparablePairs} found: any of them is a simpler witness than a larger set. */
    public Obstacle obstacle(InseparablePairs inseparable, Progress progress) {
        CandidateSet culprits = inseparable.pairs().isEmpty()
                ? whole.layers().top().members()
                : inseparable.pairs().get(0);
        for (int candidate : culprits.toArray()) {
            progress.report(
                    "narrowing down the cause",
                    (double) candidate / whole.model().mdp().candidateCount());
            CandidateSet others = without(culprits, candidate);
            culprits = hasStake(others) && !among(others).states().get(start) ? others : culprits;
        }
        Detectability among = among(culprits);
        Map<CandidateSet, BitSet> allowedFor = new LinkedHashMap<>();
        BitSet common = among.layers().top().inside().choicesOutside(among.states());
        for (int candidate : culprits.toArray()) {
            CandidateSet others = without(culprits, candidate);
            if (hasStake(others)) {
                Detectability smaller = among(others);
                BitSet allowed = smaller.solution(smaller.layers().top()).allowed();
                allowedFor.put(others, allowed);
                common.and(allowed);
            }
        }
        Obstacle.Kind kind = dueToAvoid
                ? Obstacle.Kind.FORBIDDEN
                : culprits.size() == 2 ? Obstacle.Kind.INDISTINGUISHABLE : Obstacle.Kind.CONFLICT;
        StrongComponents components = StrongComponents.of(among.layers().top().inside(), common);
        List<Obstacle.Move> path = new ArrayList<>();
        int end = search(among, common, components, path);
        int[] region = whole.model().avoid().get(end) ? new int[] {end} : members(components, end);
        return new Obstacle(kind, start, culprits, path, region, dilemmas(region, allowedFor));
    }

    /** Breadth first, to the nearest dead end. One is in reach, or else the common choices would win. */
    private int search(Detectability among, BitSet common, StrongComponents components, List<Obstacle.Move> path) {
        ChoiceGraph graph = among.layers().top().inside();
        Obstacle.Move[] arrival = new Obstacle.Move[graph.stateCount()];
        BitSet judged = new BitSet();
        int[] queue = new int[graph.stateCount()];
        queue[0] = start;
        int end = 1;
        for (int next = 0; next < end; next++) {
            int state = queue[next];
            int component = components.componentOf()[state];
            if (whole.model().avoid().get(state)
                    || (!judged.get(component) && isDeadEnd(among, common, components, state))) {
                for (int at = state; at != start; at = arrival[at].state()) {
                    path.add(arrival[at]);
                }
                Collections.reverse(path);
                return state;
            }
            judged.set(component);
            for (int choice = graph.firstChoice()[state]; choice < graph.firstChoice()[state + 1]; choice++) {
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    int successor = graph.successor()[edge];
                    if (common.get(choice) && successor != start && arrival[successor] == null) {
                        arrival[successor] = new Obstacle.Move(state, choice, successor);
                        queue[end++] = successor;
                    }
                }
            }
        }
        throw new IllegalStateException("a state that does not win has no dead end in reach");
    }

    private static boolean isDeadEnd(Detectability among, BitSet common, StrongComponents components, int state) {
        Layer top = among.layers().top();
        ChoiceGraph graph = top.inside();
        Separation separation =
                new Separation(among.model(), top, among.layers().exitsOf(top));
        for (int member : members(components, state)) {
            for (int choice = graph.firstChoice()[member]; choice < graph.firstChoice()[member + 1]; choice++) {
                for (int edge = graph.firstEdge()[choice]; edge < graph.firstEdge()[choice + 1]; edge++) {
                    if (common.get(choice)
                            && components.componentOf()[graph.successor()[edge]]
                                    != components.componentOf()[state]) {
                        return false;
                    }
                }
            }
            separation.add(member, common);
        }
        return !among.states().get(state) && !separation.isComplete();
    }

    private List<Obstacle.Dilemma> dilemmas(int[] region, Map<CandidateSet, BitSet> allowedFor) {
        int[] firstChoice = whole.model().mdp().graph().firstChoice();
        return Arrays.stream(region)
                .boxed()
                .flatMap(state -> IntStream.range(firstChoice[state], firstChoice[state + 1])
                        .boxed()
                        .flatMap(choice -> allowedFor.entrySet().stream()
                                .filter(allowed -> !allowed.getValue().get(choice))
                                .limit(1)
                                .map(allowed -> new Obstacle.Dilemma(state, choice, allowed.getKey()))))
                .limit(MOST_DILEMMAS)
                .toList();
    }

    private static int[] members(StrongComponents components, int state) {
        int component = components.componentOf()[state];
        int[] members = Arrays.copyOfRange(
                components.members(), components.firstMember(component), components.firstMember(component + 1));
        Arrays.sort(members);
        return members;
    }

    /** Whether these candidates alone could lose. */
    private boolean hasStake(CandidateSet candidates) {
        return !candidates.isEmpty() && (dueToAvoid || whole.model().groups().separatesAny(candidates.toArray()));
    }

    private Detectability among(CandidateSet candidates) {
        return candidates.equals(whole.layers().top().members()) ? whole : whole.among(candidates);
    }

    private static CandidateSet setOf(int candidate) {
        return CandidateSet.where(candidate + 1, other -> other == candidate);
    }

    private static CandidateSet without(CandidateSet set, int candidate) {
        return CandidateSet.where(CandidateSet.CAPACITY, other -> other != candidate && set.contains(other));
    }
}
