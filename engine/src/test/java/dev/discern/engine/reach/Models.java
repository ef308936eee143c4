package dev.discern.engine.reach;

import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.graph.Mdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** MDPs for tests. A choice is written as successor, weight, successor, weight and so on. */
final class Models {
    private Models() {}

    static Mdp of(int states, IntFunction<double[][]> choicesOf) {
        int[] firstChoice = new int[states + 1];
        IntArrayList firstEdge = IntArrayList.of(0);
        IntArrayList successor = new IntArrayList();
        DoubleArrayList probability = new DoubleArrayList();
        for (int state = 0; state < states; state++) {
            for (double[] choice : choicesOf.apply(state)) {
                double total = 0;
                for (int i = 1; i < choice.length; i += 2) {
                    total += choice[i];
                }
                for (int i = 0; i < choice.length; i += 2) {
                    successor.add((int) choice[i]);
                    probability.add(choice[i + 1] / total);
                }
                firstEdge.add(successor.size());
            }
            firstChoice[state + 1] = firstEdge.size() - 1;
        }
        return new Mdp(
                new ChoiceGraph(firstChoice, firstEdge.toIntArray(), successor.toIntArray()),
                probability.toDoubleArray());
    }

    static BitSet set(int... states) {
        BitSet set = new BitSet();
        IntStream.of(states).forEach(set::set);
        return set;
    }

    /** A few states, rich in end components and ties; every third one has probabilities down to 1e-12 too. */
    static Problem small(int seed, int objective) {
        Random random = new Random(seed * 104_729L + objective);
        int states = 3 + random.nextInt(5);
        Mdp mdp = of(
                states,
                state -> IntStream.range(0, 1 + random.nextInt(random.nextInt(3) + 1))
                        .mapToObj(choice -> choice(random, states, seed % 3 == 0))
                        .toArray(double[][]::new));
        double[] rewards = random.doubles(mdp.graph().choiceCount())
                .map(draw -> draw < 0.6 ? 0 : draw * 10)
                .toArray();
        Objective[] objectives = {
            Objective.reach(),
            Objective.safety(),
            Objective.discounted(seed % 2 == 0 ? 0.9 : 0.99999),
            Objective.balanceLessTime(),
            Objective.balance(seed % 2 == 0 ? 1 : 0.3),
            Objective.timeInside(),
            Objective.prizeLessTime(7.5),
            Objective.total(rewards)
        };
        return new Problem(mdp, set(0), seed % 11 == 0 ? set(0, 1) : set(1), objectives[objective]);
    }

    /** The chain of Haddad and Monmege on 2n + 1 states, with a choice for each chance of going left at the centre. */
    static Mdp haddadMonmege(int n, double... left) {
        return of(2 * n + 1, state -> {
            if (state == n) {
                return Arrays.stream(left)
                        .mapToObj(p -> new double[] {n - 1, p, n + 1, 1 - p})
                        .toArray(double[][]::new);
            }
            return new double[][] {{state % (2 * n) == 0 ? state : state + Integer.signum(state - n), 1, n, 1}};
        });
    }

    /** A square grid whose moves go astray in each other direction with the given weight against 1. */
    static Mdp grid(int side, double slip) {
        return of(side * side, state -> {
            int x = state % side;
            int y = state / side;
            int[] around = {
                x > 0 ? state - 1 : state,
                x < side - 1 ? state + 1 : state,
                y > 0 ? state - side : state,
                y < side - 1 ? state + side : state
            };
            double[][] choices = new double[4][8];
            for (int move = 0; move < 4; move++) {
                for (int way = 0; way < 4; way++) {
                    choices[move][2 * way] = around[way];
                    choices[move][2 * way + 1] = way == move ? 1 : slip;
                }
            }
            return choices;
        });
    }

    /** Successors drawn from all states, which no order of elimination copes with. */
    static Mdp tangle(int states, int choices, long seed) {
        Random random = new Random(seed);
        return of(
                states,
                state -> IntStream.range(0, choices)
                        .mapToObj(choice -> new double[] {
                            (state + 1) % states, 1, random.nextInt(states), 2, random.nextInt(states), 2
                        })
                        .toArray(double[][]::new));
    }

    private static double[] choice(Random random, int states, boolean stiff) {
        double[] choice = new double[2 + 2 * random.nextInt(3)];
        for (int i = 0; i < choice.length; i += 2) {
            choice[i] = random.nextInt(states);
            choice[i + 1] = (1 + random.nextInt(3)) * (stiff && choice[i] < 3 ? Math.pow(1e-4, random.nextInt(4)) : 1);
        }
        return choice;
    }
}
