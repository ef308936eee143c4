package dev.discern.engine.reach.linear;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Optional;

/**
 * Orders a chain's states so that eliminating them adds few edges: the approximate minimum degree method of Amestoy,
 * Davis and Duff. An eliminated state becomes a clique, kept as the list of its members, and states with the same
 * neighbours merge. Hubs, which would be scanned at every step, go last.
 */
final class MinimumDegree {
    private static final int NONE = -1;
    /** Steps of the search allowed for each multiplication allowed to the elimination. */
    private static final double SEARCH_SHARE = 0.004;

    private static final double STEPS_PER_EDGE = 8;

    /** For each state a run of {@code length} entries from {@code start}: its cliques first, then its neighbours. */
    private final int[] adjacent;

    private final int[] start;
    private final int[] length;
    private final int[] cliqueCount;
    /** How many states each stands for; 0 once it is eliminated or merged into another. */
    private final int[] mass;

    private final int[] nextMerged;
    private final int[] lastMerged;
    /** For each clique its members, or null once a later one covers it. */
    private final int[][] members;

    private final int[] cliqueMass;
    /** For each clique, its mass outside the newest one, valid if {@code touched} names that one. */
    private final int[] outside;

    private final int[] touched;
    private final int[] inClique;
    private final int[] seen;
    private final int[] outerDegree;
    private final DegreeQueue queue;
    private final IntArrayList gathered = new IntArrayList();
    private final IntArrayList order = new IntArrayList();
    private int stamp;
    private int remaining;
    private double steps;

    private MinimumDegree(int[] first, int[] target) {
        int size = first.length - 1;
        start = new int[size + 1];
        adjacent = new int[2 * first[size]];
        length = new int[size];
        cliqueCount = new int[size];
        mass = new int[size];
        nextMerged = new int[size];
        lastMerged = new int[size];
        members = new int[size][];
        cliqueMass = new int[size];
        outside = new int[size];
        touched = new int[size];
        inClique = new int[size];
        seen = new int[size];
        outerDegree = new int[size];
        queue = new DegreeQueue(size);
        Arrays.fill(nextMerged, NONE);
        Arrays.fill(touched, NONE);
        Arrays.fill(inClique, NONE);
        link(first, target);
    }

    /** An order for edges laid out as in a chain, unless the elimination would take more than {@code allowed} multiplications. */
    static Optional<Ordering> of(int[] first, int[] target, double allowed) {
        return new MinimumDegree(first, target).run(allowed);
    }

    private void link(int[] first, int[] target) {
        for (int state = 0; state < length.length; state++) {
            for (int edge = first[state]; edge < first[state + 1]; edge++) {
                start[state + 1]++;
                start[target[edge] + 1]++;
            }
        }
        for (int state = 0; state < length.length; state++) {
            start[state + 1] += start[state];
        }
        for (int state = 0; state < length.length; state++) {
            for (int edge = first[state]; edge < first[state + 1]; edge++) {
                int next = target[edge];
                adjacent[start[state] + length[state]++] = next;
                adjacent[start[next] + length[next]++] = state;
            }
        }
    }

    private Optional<Ordering> run(double allowed) {
        IntArrayList hubs = enqueue();
        IntArrayList groups = IntArrayList.of(0);
        double operations = Ordering.cost(hubs.size(), 0);
        double allowedSteps = SEARCH_SHARE * allowed + STEPS_PER_EDGE * adjacent.length;
        while (remaining > 0) {
            int pivot = queue.poll();
            int before = order.size();
            eliminate(pivot);
            groups.add(order.size());
            operations += Ordering.cost(order.size() - before, cliqueMass[pivot]);
            if (operations + Ordering.cost(cliqueMass[pivot], 0) > allowed || steps > allowedSteps) {
                return Optional.empty();
            }
        }
        if (!hubs.isEmpty()) {
            order.addAll(hubs);
            groups.add(order.size());
        }
        return operations > allowed
                ? Optional.empty()
                : Optional.of(new Ordering(order.toIntArray(), groups.toIntArray()));
    }

    /** Drops repeated neighbours, and queues every state but the hubs, which it returns. */
    private IntArrayList enqueue() {
        IntArrayList hubs = new IntArrayList();
        double hubDegree = 16 + 10 * Math.sqrt(mass.length);
        for (int state = 0; state < mass.length; state++) {
            stamp++;
            int end = start[state];
            for (int at = start[state]; at < start[state + 1]; at++) {
                if (seen[adjacent[at]] != stamp) {
                    seen[adjacent[at]] = stamp;
                    adjacent[end++] = adjacent[at];
                }
            }
            length[state] = end - start[state];
            lastMerged[state] = state;
            if (length[state] > hubDegree) {
                hubs.add(state);
            } else {
                mass[state] = 1;
                queue.add(state, length[state]);
                remaining++;
            }
        }
        return hubs;
    }

    private void eliminate(int pivot) {
        emit(pivot);
        int[] clique = gather(pivot);
        for (int state : clique) {
            measureCliques(state, pivot);
        }
        long[] byHash = new long[clique.length];
        for (int i = 0; i < clique.length; i++) {
            byHash[i] = (long) prune(clique[i], pivot) << 32 | clique[i];
        }
        mergeTwins(byHash);
        int total = 0;
        for (int state : clique) {
            total += mass[state];
        }
        for (int state : clique) {
            if (mass[state] > 0) {
                int degree = Math.min(queue.degree(state), outerDegree[state]) + total;
                queue.add(state, Math.min(degree, remaining) - mass[state]);
            }
        }
        members[pivot] = clique;
        cliqueMass[pivot] = total;
    }

    private void emit(int state) {
        for (int merged = state; merged != NONE; merged = nextMerged[merged]) {
            order.add(merged);
        }
        remaining -= mass[state];
        mass[state] = 0;
    }

    /** The pivot's neighbours, direct or through a clique, taken off the queue. */
    private int[] gather(int pivot) {
        gathered.clear();
        for (int i = 0; i < length[pivot]; i++) {
            int entry = adjacent[start[pivot] + i];
            if (i >= cliqueCount[pivot]) {
                join(entry, pivot);
            } else if (members[entry] != null) {
                for (int state : members[entry]) {
                    join(state, pivot);
                }
                members[entry] = null;
            }
        }
        return gathered.toIntArray();
    }

    private void join(int state, int pivot) {
        if (mass[state] > 0 && inClique[state] != pivot) {
            inClique[state] = pivot;
            queue.remove(state);
            gathered.add(state);
        }
    }

    private void measureCliques(int state, int pivot) {
        for (int at = start[state]; at < start[state] + cliqueCount[state]; at++) {
            int clique = adjacent[at];
            if (touched[clique] != pivot) {
                touched[clique] = pivot;
                outside[clique] = cliqueMass[clique];
            }
            outside[clique] -= mass[state];
        }
    }

    /** Puts the new clique in place of all that it covers in a state's list. Returns a hash of the list. */
    private int prune(int state, int pivot) {
        int first = start[state];
        int end = first;
        int degree = 0;
        int hash = 0;
        for (int at = first; at < first + cliqueCount[state]; at++) {
            int clique = adjacent[at];
            if (members[clique] != null && outside[clique] > 0) {
                degree += outside[clique];
                hash += clique;
                adjacent[end++] = clique;
            } else {
                members[clique] = null;
            }
        }
        int cliquesEnd = end;
        for (int at = first + cliqueCount[state]; at < first + length[state]; at++) {
            int neighbour = adjacent[at];
            if (mass[neighbour] > 0 && inClique[neighbour] != pivot) {
                degree += mass[neighbour];
                hash += neighbour;
                adjacent[end++] = neighbour;
            }
        }
        // There is room, since the pivot or one of its cliques has just gone from the list.
        adjacent[end++] = adjacent[cliquesEnd];
        adjacent[cliquesEnd] = pivot;
        steps += length[state];
        cliqueCount[state] = cliquesEnd + 1 - first;
        length[state] = end - first;
        outerDegree[state] = degree;
        if (degree == 0) {
            emit(state);
        }
        return hash;
    }

    private void mergeTwins(long[] byHash) {
        Arrays.sort(byHash);
        for (int i = 0; i < byHash.length; i++) {
            int state = (int) byHash[i];
            for (int j = i + 1; mass[state] > 0 && j < byHash.length && byHash[j] >> 32 == byHash[i] >> 32; j++) {
                int twin = (int) byHash[j];
                if (mass[twin] > 0 && sameList(state, twin)) {
                    mass[state] += mass[twin];
                    mass[twin] = 0;
                    nextMerged[lastMerged[state]] = twin;
                    lastMerged[state] = lastMerged[twin];
                }
            }
        }
    }

    private boolean sameList(int state, int other) {
        boolean same = length[state] == length[other];
        stamp++;
        for (int i = 0; same && i < length[state]; i++) {
            seen[adjacent[start[state] + i]] = stamp;
        }
        for (int i = 0; same && i < length[other]; i++) {
            same = seen[adjacent[start[other] + i]] == stamp;
        }
        return same;
    }
}
