package dev.discern.engine.graph;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares each algorithm with its textbook fixed point on random graphs. */
class GraphAlgorithmsTest {
    private static final int GRAPHS = 1500;

    private record Case(ChoiceGraph graph, BitSet choices, BitSet states) {
        static Case random(int seed) {
            Random random = new Random(seed * 7919L);
            int size = 1 + random.nextInt(seed % 50 == 0 ? 120 : 14);
            int spread = 1 + random.nextInt(size);
            ChoiceGraph graph = build(
                    size,
                    state -> IntStream.range(0, random.nextInt(4))
                            .mapToObj(choice -> random.ints(random.nextInt(20) == 0 ? 0 : 1 + random.nextInt(2))
                                    .map(any -> Math.floorMod(state + any % (spread + 1), size))
                                    .toArray())
                            .toArray(int[][]::new));
            return new Case(graph, subset(graph.choiceCount(), 0.9, random), subset(size, random.nextDouble(), random));
        }

        BitSet reached(int state, BitSet over) {
            BitSet start = new BitSet();
            start.set(state);
            return Reachability.from(graph, over, start);
        }

        IntStream successors(int choice) {
            return IntStream.range(graph.firstEdge()[choice], graph.firstEdge()[choice + 1])
                    .map(edge -> graph.successor()[edge]);
        }
    }

    @Test
    void strongComponentsAreMutualReachabilityInReverseTopologicalOrder() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Case c = Case.random(seed);
            StrongComponents components = StrongComponents.of(c.graph, c.choices);
            int[] of = components.componentOf();
            BitSet[] reached = closure(c, c.choices);
            for (int a = 0; a < of.length; a++) {
                int member = components.members()[a];
                assertThat(a).isBetween(components.firstMember(of[member]), components.firstMember(of[member] + 1) - 1);
                for (int b = 0; b < of.length; b++) {
                    assertThat(of[a] == of[b]).isEqualTo(reached[a].get(b) && reached[b].get(a));
                    assertThat(reached[a].get(b) && of[b] > of[a]).isFalse();
                }
            }
        }
    }

    @Test
    void endComponentsKeepTheChoicesThatCanAlwaysReturn() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Case c = Case.random(seed);
            int[] stateOf = Predecessors.of(c.graph).stateOf();
            BitSet inside = (BitSet) c.choices.clone();
            for (int before = -1; before != inside.cardinality(); ) {
                before = inside.cardinality();
                BitSet[] reached = closure(c, inside);
                c.choices.stream()
                        .filter(choice -> c.successors(choice).anyMatch(next -> !reached[next].get(stateOf[choice])))
                        .forEach(inside::clear);
            }
            EndComponents components = EndComponents.of(c.graph, c.choices);
            assertThat(components.inside()).as("seed %d", seed).isEqualTo(inside);
            BitSet[] reached = closure(c, inside);
            int[] of = components.componentOf();
            for (int a = 0; a < of.length; a++) {
                assertThat(of[a] >= 0).isEqualTo(c.graph.firstOf(a, inside) >= 0);
                for (int b = 0; b < of.length && of[a] >= 0; b++) {
                    assertThat(of[a] == of[b]).isEqualTo(reached[a].get(b));
                }
            }
        }
    }

    @Test
    void almostSureReachabilityIsTheNestedFixedPointAndItsPolicyArrives() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Case c = Case.random(seed);
            Predecessors predecessors = Predecessors.of(c.graph);
            BitSet winning = new BitSet();
            winning.set(0, c.graph.stateCount());
            for (int before = -1; before != winning.cardinality(); ) {
                before = winning.cardinality();
                BitSet[] reached = closure(c, Safety.choicesWithin(c.graph, c.choices, winning));
                IntStream.range(0, reached.length)
                        .filter(state -> !reached[state].intersects(c.states))
                        .forEach(winning::clear);
            }
            EndComponents components = EndComponents.of(predecessors, c.choices);
            assertThat(Reachability.almostSure(predecessors, c.choices, components, c.states))
                    .isEqualTo(winning);
            BitSet played = new BitSet();
            IntStream.of(Reachability.policy(predecessors, Safety.choicesWithin(c.graph, c.choices, winning), c.states))
                    .filter(choice -> choice != Reachability.NO_CHOICE)
                    .forEach(played::set);
            assertThat(Reachability.possible(predecessors, played, c.states)).isEqualTo(winning);
        }
    }

    @Test
    void theSafeRegionIsTheGreatestSetWithAChoiceThatStays() {
        for (int seed = 0; seed < GRAPHS; seed++) {
            Case c = Case.random(seed);
            BitSet safe = (BitSet) c.states.clone();
            for (int round = 0; round < c.graph.stateCount(); round++) {
                c.states.stream()
                        .filter(state -> IntStream.range(
                                        c.graph.firstChoice()[state], c.graph.firstChoice()[state + 1])
                                .noneMatch(choice -> c.choices.get(choice)
                                        && c.successors(choice).allMatch(safe::get)))
                        .forEach(safe::clear);
            }
            assertThat(Safety.region(Predecessors.of(c.graph), c.choices, c.states))
                    .isEqualTo(safe);
        }
    }

    /** Whole passes alone would need one for each link, and never finish. */
    @Test
    void aLongWalkWithIdleCyclesFallsIntoItsCycles() {
        for (int cycle : new int[] {1, 3, 200}) {
            int size = 600_000;
            ChoiceGraph graph = build(size, state -> {
                int[] idle = {state - state % cycle + (state + 1) % cycle};
                boolean walks = state % cycle == 0 && state > 0 && state + cycle < size;
                return walks ? new int[][] {{state - cycle, state + cycle}, idle} : new int[][] {idle};
            });
            EndComponents components = EndComponents.of(graph, graph.allChoices());
            assertThat(components.count()).isEqualTo(size / cycle);
            assertThat(components.inside().cardinality()).isEqualTo(size);
        }
    }

    private static BitSet[] closure(Case c, BitSet choices) {
        return IntStream.range(0, c.graph.stateCount())
                .mapToObj(state -> c.reached(state, choices))
                .toArray(BitSet[]::new);
    }

    private static BitSet subset(int size, double share, Random random) {
        BitSet subset = new BitSet();
        IntStream.range(0, size).filter(any -> random.nextDouble() < share).forEach(subset::set);
        return subset;
    }

    private static ChoiceGraph build(int size, IntFunction<int[][]> choicesOf) {
        int[] firstChoice = new int[size + 1];
        IntArrayList firstEdge = IntArrayList.of(0);
        IntArrayList successor = new IntArrayList();
        for (int state = 0; state < size; state++) {
            for (int[] choice : choicesOf.apply(state)) {
                successor.addElements(successor.size(), choice);
                firstEdge.add(successor.size());
            }
            firstChoice[state + 1] = firstEdge.size() - 1;
        }
        return new ChoiceGraph(firstChoice, firstEdge.toIntArray(), successor.toIntArray());
    }
}
