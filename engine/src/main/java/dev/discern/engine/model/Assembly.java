package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.ChoiceGraph;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a listing into sparse arrays. It reads it twice, first to validate and count, so that no array is regrown. */
final class Assembly {
    private final MultiMdpBuilder names;
    private final Listing listing;
    private final ChoiceReader reader;
    private final int stateCount;
    private final int[] firstRun;
    /** The runs, by state, action and candidate. */
    private final int[] order;

    private final List<byte[]> sharings = new ArrayList<>();
    private final Map<ByteBuffer, Integer> sharingIndex = new HashMap<>();
    private int lastSharing;

    Assembly(MultiMdpBuilder names, Listing listing) {
        this.names = names;
        this.listing = listing;
        stateCount = names.states().size();
        firstRun = new int[stateCount + 1];
        order = new int[listing.runCount()];
        reader = new ChoiceReader(names, listing, order);
        sortRuns();
        sharings.add(new byte[names.candidates().size()]);
        sharingIndex.put(ByteBuffer.wrap(sharings.get(0)), 0);
    }

    MultiMdp assemble() {
        int[] firstChoice = new int[stateCount + 1];
        int edges = 0;
        long entries = 0;
        for (int state = 0; state < stateCount; state++) {
            int choices = 0;
            int run = firstRun[state];
            do {
                run = reader.read(state, run, firstRun[state + 1]);
                choices++;
                edges += reader.degree();
                entries += reader.entryCount();
            } while (run < firstRun[state + 1]);
            firstChoice[state + 1] = firstChoice[state] + choices;
            ChoiceReader.requireRoom(entries);
        }
        return fill(firstChoice, edges, (int) entries);
    }

    private MultiMdp fill(int[] firstChoice, int edgeCount, int entryCount) {
        int choiceCount = firstChoice[stateCount];
        double[] entries = new double[entryCount];
        int[] successor = new int[edgeCount];
        int[] firstEdge = new int[choiceCount + 1];
        int[] firstEntry = new int[choiceCount + 1];
        int[] actionOf = new int[choiceCount];
        int[] sharingOf = new int[choiceCount];
        for (int state = 0; state < stateCount; state++) {
            int run = firstRun[state];
            for (int choice = firstChoice[state]; choice < firstChoice[state + 1]; choice++) {
                run = reader.read(state, run, firstRun[state + 1]);
                reader.copyTo(successor, firstEdge[choice], entries, firstEntry[choice]);
                firstEdge[choice + 1] = firstEdge[choice] + reader.degree();
                firstEntry[choice + 1] = firstEntry[choice] + reader.entryCount();
                actionOf[choice] = reader.action();
                sharingOf[choice] = intern(reader.sharing());
            }
        }
        return new MultiMdp(
                names.candidates(),
                names.states(),
                names.actions(),
                new ChoiceGraph(firstChoice, firstEdge, successor),
                actionOf,
                new Rows(sharingOf, sharings.toArray(byte[][]::new), firstEntry, entries));
    }

    private int intern(byte[] sharing) {
        if (!Arrays.equals(sharing, sharings.get(lastSharing))) {
            lastSharing = sharingIndex.getOrDefault(ByteBuffer.wrap(sharing), sharings.size());
            if (lastSharing == sharings.size()) {
                sharings.add(sharing.clone());
                sharingIndex.put(ByteBuffer.wrap(sharings.get(lastSharing)), lastSharing);
            }
        }
        return lastSharing;
    }

    private void sortRuns() {
        for (int run = 0; run < order.length; run++) {
            firstRun[listing.state(run) + 1]++;
        }
        Arrays.parallelPrefix(firstRun, Integer::sum);
        int[] free = Arrays.copyOf(firstRun, stateCount);
        for (int run = 0; run < order.length; run++) {
            order[free[listing.state(run)]++] = run;
        }
        long[] keys = new long[0];
        for (int state = 0; state < stateCount; state++) {
            int first = firstRun[state];
            int count = firstRun[state + 1] - first;
            keys = LongArrays.grow(keys, count);
            for (int i = 0; i < count; i++) {
                keys[i] = (long) listing.key(order[first + i]) << 32 | order[first + i];
            }
            Arrays.sort(keys, 0, count);
            for (int i = 0; i < count; i++) {
                order[first + i] = (int) keys[i];
            }
        }
    }

    /** A state without rows is absorbing, so "Park" typed for "park" would silently be a trap. */
    void refuseMisspeltStates() {
        Map<String, Integer> absorbing = new HashMap<>();
        for (int state = 0; state < stateCount; state++) {
            if (firstRun[state] == firstRun[state + 1]) {
                absorbing.putIfAbsent(Spellings.folded(names.states().name(state)), state);
            }
        }
        for (int state = 0; state < stateCount && !absorbing.isEmpty(); state++) {
            Integer twin = absorbing.get(Spellings.folded(names.states().name(state)));
            if (twin != null && firstRun[state] < firstRun[state + 1]) {
                throw BadInputException.atLine(
                        firstMention(twin),
                        "state \"" + names.states().name(twin) + "\" has no rows, but \""
                                + names.states().name(state)
                                + "\" has; spell them alike or, if they are two states, give each a row");
            }
        }
    }

    private long firstMention(int state) {
        for (int run = 0; run < order.length; run++) {
            for (int entry = listing.firstEntry(run); entry < listing.firstEntry(run + 1); entry++) {
                if (listing.next(entry) == state) {
                    return listing.line(run, entry);
                }
            }
        }
        return 0;
    }
}
