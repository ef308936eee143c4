package dev.discern.engine.model;

import dev.discern.engine.BadInputException;
import dev.discern.engine.graph.Mdp;
import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.Optional;

/** Reads what a listing says of one state and action: validates its rows, normalises them and merges those alike. */
final class ChoiceReader {
    /** Entries that agree within this, relatively, differ by rounding, which is no evidence. */
    private static final double SAME_ENTRY = 1e-5;

    private static final int NO_ROW = -1;

    private final MultiMdpBuilder names;
    private final Listing listing;
    private final int[] order;
    private final int[] listedRowOf = new int[Listing.EVERYONE + 1];
    /** For each listed row, the first of those that it is merged with. */
    private final int[] mergedInto = new int[Listing.EVERYONE + 1];

    private final int[] keptAs = new int[Listing.EVERYONE + 1];
    private final int[] kept = new int[Listing.EVERYONE + 1];
    private final byte[] sharing;
    private int[] successors = new int[8];
    private double[] listedRows = new double[8];
    private int degree;
    private int keptCount;
    private int action;

    ChoiceReader(MultiMdpBuilder names, Listing listing, int[] order) {
        this.names = names;
        this.listing = listing;
        this.order = order;
        sharing = new byte[names.candidates().size()];
    }

    static void requireRoom(long entries) {
        if (entries > MultiMdpBuilder.MAX_TRANSITIONS) {
            throw new BadInputException("the candidates' distinct rows, each over the outcomes that any of them allows,"
                    + " hold more entries than the limit of " + MultiMdpBuilder.MAX_TRANSITIONS);
        }
    }

    /** Reads the choice whose runs start at {@code from} in the order, and says where they end. */
    int read(int state, int from, int limit) {
        if (from == limit) {
            absorb(state);
            return limit;
        }
        action = listing.action(order[from]);
        int to = from;
        int listed = 0;
        Arrays.fill(listedRowOf, 0, sharing.length, NO_ROW);
        listedRowOf[Listing.EVERYONE] = NO_ROW;
        for (; to < limit && listing.action(order[to]) == action; to++) {
            int candidate = listing.candidate(order[to]);
            if (listedRowOf[candidate] == NO_ROW) {
                listedRowOf[candidate] = listed++;
            }
        }
        collectSuccessors(from, to);
        fillRows(from, to, listed);
        if (listed > sharing.length) {
            // The row for everyone has been checked, but serves no one, so its outcomes must not become edges.
            int own = to;
            while (listing.candidate(order[own - 1]) == Listing.EVERYONE) {
                own--;
            }
            collectSuccessors(from, own);
            fillRows(from, own, --listed);
        }
        merge(listed);
        share(order[from]);
        return to;
    }

    int action() {
        return action;
    }

    int degree() {
        return degree;
    }

    int entryCount() {
        return degree * keptCount;
    }

    byte[] sharing() {
        return sharing;
    }

    void copyTo(int[] successor, int firstEdge, double[] entries, int firstEntry) {
        System.arraycopy(successors, 0, successor, firstEdge, degree);
        for (int row = 0; row < keptCount; row++) {
            System.arraycopy(listedRows, kept[row] * degree, entries, firstEntry + row * degree, degree);
        }
    }

    private void absorb(int state) {
        action = MultiMdp.NO_ACTION;
        degree = 1;
        successors[0] = state;
        listedRows[0] = 1;
        keptCount = 1;
        kept[0] = 0;
        Arrays.fill(sharing, (byte) 0);
    }

    private void collectSuccessors(int from, int to) {
        degree = 0;
        int sorted = 0;
        for (int i = from; i < to; i++) {
            int end = listing.firstEntry(order[i] + 1);
            for (int entry = listing.firstEntry(order[i]); entry < end; entry++) {
                int next = listing.next(entry);
                if (Arrays.binarySearch(successors, 0, sorted, next) < 0) {
                    successors = IntArrays.grow(successors, degree + 1);
                    successors[degree++] = next;
                }
            }
            // Candidates mostly list the same outcomes, so this is seldom needed again.
            if (degree > 2 * sorted || (i + 1 == to && degree > sorted)) {
                sortDistinct();
                sorted = degree;
            }
        }
    }

    private void sortDistinct() {
        Arrays.sort(successors, 0, degree);
        int distinct = 1;
        for (int i = 1; i < degree; i++) {
            if (successors[i] != successors[distinct - 1]) {
                successors[distinct++] = successors[i];
            }
        }
        degree = distinct;
    }

    private void fillRows(int from, int to, int listed) {
        requireRoom((long) listed * degree);
        listedRows = DoubleArrays.grow(listedRows, listed * degree, 0);
        Arrays.fill(listedRows, 0, listed * degree, 0);
        int firstOfRow = from;
        for (int i = from; i < to; i++) {
            int run = order[i];
            int offset = listedRowOf[listing.candidate(run)] * degree;
            int end = listing.firstEntry(run + 1);
            for (int entry = listing.firstEntry(run); entry < end; entry++) {
                int next = listing.next(entry);
                int at = offset + Arrays.binarySearch(successors, 0, degree, next);
                if (listedRows[at] != 0) {
                    String name = names.states().name(next);
                    throw fault(
                            run, entry, listing.candidate(run), "the transition to \"" + name + "\" is listed twice");
                }
                listedRows[at] = listing.probability(entry);
            }
            if (i + 1 == to || listing.key(order[i + 1]) != listing.key(run)) {
                normalise(offset, order[firstOfRow]);
                firstOfRow = i + 1;
            }
        }
    }

    private void normalise(int offset, int run) {
        if (!Mdp.normalise(listedRows, offset, offset + degree)) {
            float sum =
                    (float) Arrays.stream(listedRows, offset, offset + degree).sum();
            throw fault(
                    run,
                    listing.firstEntry(run),
                    listing.candidate(run),
                    "the probabilities sum to " + sum + ", not 1");
        }
    }

    /** Merges each connected set of alike rows, so that the order of the candidates does not decide which merge. */
    private void merge(int listed) {
        for (int row = 0; row < listed; row++) {
            mergedInto[row] = row;
            for (int earlier = 0; earlier < row; earlier++) {
                if (mergedInto[earlier] != mergedInto[row] && alike(earlier, row)) {
                    int stays = Math.min(mergedInto[earlier], mergedInto[row]);
                    int goes = Math.max(mergedInto[earlier], mergedInto[row]);
                    for (int other = goes; other <= row; other++) {
                        mergedInto[other] = mergedInto[other] == goes ? stays : mergedInto[other];
                    }
                }
            }
        }
        Arrays.fill(keptAs, 0, listed, NO_ROW);
    }

    private boolean alike(int first, int second) {
        for (int i = 0; i < degree; i++) {
            double p = listedRows[first * degree + i];
            double q = listedRows[second * degree + i];
            if (Math.abs(p - q) > SAME_ENTRY * Math.max(p, q)) {
                return false;
            }
        }
        return true;
    }

    private void share(int run) {
        keptCount = 0;
        for (int candidate = 0; candidate < sharing.length; candidate++) {
            int listed = listedRowOf[listedRowOf[candidate] == NO_ROW ? Listing.EVERYONE : candidate];
            if (listed == NO_ROW) {
                String other = names.candidates().name(listing.candidate(run));
                String cause = "this candidate has no row for the action, which \"" + other + "\" has on this line";
                throw fault(run, listing.firstEntry(run), candidate, cause);
            }
            int row = mergedInto[listed];
            if (keptAs[row] == NO_ROW) {
                kept[keptCount] = row;
                keptAs[row] = keptCount++;
            }
            sharing[candidate] = (byte) keptAs[row];
        }
    }

    private BadInputException fault(int run, int entry, int candidate, String cause) {
        BadInputException fault = BadInputException.atLine(
                listing.line(run, entry), names.describe(candidate, listing.state(run), action) + ": " + cause);
        return Spellings.twinOf(names.states(), listing.state(run))
                .or(() -> Spellings.twinOf(names.actions(), action))
                .or(() -> candidate == Listing.EVERYONE
                        ? Optional.empty()
                        : Spellings.twinOf(names.candidates(), candidate))
                .map(twin -> fault.because("other lines have \"" + twin + "\", which is another name"))
                .orElse(fault);
    }
}
