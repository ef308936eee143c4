package dev.discern.engine.evaluation;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Names;
import dev.discern.engine.track.Track;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Collects the rows of a log in any order, and sorts them into tracks. */
public final class LogBuilder {
    /** In place of a state, in a row that says only that its track has ended. */
    public static final int NO_STATE = -2;

    private final Names tracks = new Names();
    private final Log.Vocabulary names = new Log.Vocabulary(new Names(), new Names(), new Names());
    private final IntArrayList labels = new IntArrayList();
    private final IntArrayList lengths = new IntArrayList();
    private final RawRows rows = new RawRows();

    public Names tracks() {
        return tracks;
    }

    /** The names behind the indices that this builder takes; add to them freely. */
    public Log.Vocabulary names() {
        return names;
    }

    /**
     * Adds a row. Tracks are numbered in order of first use.
     *
     * @param order places it in its track; rows of equal order stay as they came
     */
    public void add(int track, long order, int action, int state, boolean end) {
        rows.add(track, order, action, state, end);
        if (track == lengths.size()) {
            lengths.add(0);
            labels.add(Names.ABSENT);
        }
        lengths.elements()[track]++;
    }

    /** Labels a track that has a row. One labelled row is enough. */
    public void label(int track, int label, long line) {
        if (label >= CandidateSet.CAPACITY) {
            throw BadInputException.atLine(line, "more labels than the limit of " + CandidateSet.CAPACITY);
        }
        int earlier = labels.set(track, label);
        if (earlier != Names.ABSENT && earlier != label) {
            throw BadInputException.atLine(
                    line,
                    "track \"" + tracks.name(track) + "\" is labelled \""
                            + names.labels().name(label) + "\" here and \""
                            + names.labels().name(earlier) + "\" earlier");
        }
    }

    /**
     * Makes the log.
     *
     * @param bySeq whether the orders are seqs, so that a jump is a gap and a repeat a duplicate
     * @param allEnd whether each track ends at its last row, marked or not
     */
    public Log build(boolean bySeq, boolean allEnd) {
        if (rows.size() == 0) {
            throw new BadInputException("the log has no rows");
        }
        int unlabelled = labels.indexOf(Names.ABSENT);
        if (unlabelled >= 0) {
            throw new BadInputException("track \"" + tracks.name(unlabelled) + "\" has no label");
        }
        int[] order = byHashOfName();
        int[] next = new int[order.length];
        for (int i = 1; i < order.length; i++) {
            next[order[i]] = next[order[i - 1]] + lengths.getInt(order[i - 1]);
        }
        int[] sorted = new int[rows.size()];
        for (int row = 0; row < sorted.length; row++) {
            sorted[next[RawRows.track(rows.content(row))]++] = row;
        }
        Output output = new Output(sorted, bySeq, allEnd);
        for (int track : order) {
            output.addTrack(track, next[track] - lengths.getInt(track), next[track]);
        }
        return output.toLog();
    }

    private int[] byHashOfName() {
        long[] hashes = new long[lengths.size()];
        Arrays.setAll(hashes, track -> Track.hash(tracks.name(track)));
        int[] order = IntStream.range(0, hashes.length).toArray();
        LongArrays.radixSortIndirect(order, hashes, false);
        return order;
    }

    private static Names alphabetical(Names given) {
        return Names.of(given.toList().stream().sorted().toList());
    }

    /** The log's arrays while they are filled. */
    private final class Output {
        private final Log.Vocabulary sortedNames = new Log.Vocabulary(
                alphabetical(names.labels()), alphabetical(names.states()), alphabetical(names.actions()));
        private final int[] labelIndex = Log.indices(sortedNames.labels(), names.labels());
        private final int[] stateIndex = Log.indices(sortedNames.states(), names.states());
        private final int[] actionIndex = Log.indices(sortedNames.actions(), names.actions());
        private final IntArrayList firstRow = new IntArrayList();
        private final IntArrayList label = new IntArrayList();
        private final BitSet ended = new BitSet();
        /** Row numbers, which turn into states from the front as they are used. */
        private final int[] sorted;

        private final int[] action;
        private final boolean bySeq;
        private final boolean allEnd;
        private int size;
        private int gaps;
        private int duplicates;
        private int offSite;

        Output(int[] sorted, boolean bySeq, boolean allEnd) {
            this.sorted = sorted;
            this.bySeq = bySeq;
            this.allEnd = allEnd;
            action = new int[sorted.length];
        }

        void addTrack(int track, int from, int to) {
            sort(from, to);
            boolean open = false;
            long lastOrder = 0;
            long last = 0;
            for (int at = from; at < to; at++) {
                long order = rows.order(sorted[at]);
                long content = rows.content(sorted[at]);
                if (bySeq && at > from && order == lastOrder) {
                    countDuplicate(track, order, content == last);
                    continue;
                }
                boolean gap = open && bySeq && order != lastOrder + 1;
                gaps += gap ? 1 : 0;
                if (RawRows.state(content) != NO_STATE) {
                    if (!open) {
                        firstRow.add(size);
                        label.add(labelIndex[labels.getInt(track)]);
                    }
                    addRow(content, !open || gap);
                    open = true;
                }
                // Rows after an end are another track that was given the same id.
                if (open && RawRows.ends(content)) {
                    // After a gap, a row without a state does not say where the track ended.
                    ended.set(label.size() - 1, !gap || RawRows.state(content) != NO_STATE);
                    open = false;
                }
                lastOrder = order;
                last = content;
            }
            if (open && allEnd) {
                ended.set(label.size() - 1);
            }
        }

        private void sort(int from, int to) {
            for (int at = from + 1; at < to; at++) {
                if (rows.order(sorted[at]) < rows.order(sorted[at - 1])) {
                    int[] part = Arrays.copyOfRange(sorted, from, to);
                    IntArrays.stableSort(part, (a, b) -> Long.compare(rows.order(a), rows.order(b)));
                    System.arraycopy(part, 0, sorted, from, part.length);
                    return;
                }
            }
        }

        private void countDuplicate(int track, long seq, boolean same) {
            if (!same) {
                throw new BadInputException("track \"" + tracks.name(track) + "\" has two different rows with seq "
                        + seq + "; if its id was used again, give each use an id of its own");
            }
            duplicates++;
        }

        private void addRow(long content, boolean placed) {
            int state = RawRows.state(content);
            int applied = RawRows.action(content);
            offSite += state == Log.OFF_SITE ? 1 : 0;
            sorted[size] = state == Log.OFF_SITE ? state : stateIndex[state];
            action[size++] = placed ? Log.PLACED : applied == Log.NO_ACTION ? applied : actionIndex[applied];
        }

        Log toLog() {
            firstRow.add(size);
            return new Log(
                    sortedNames,
                    firstRow.toIntArray(),
                    label.toIntArray(),
                    ended,
                    sorted,
                    action,
                    bySeq,
                    new Log.Size(label.size(), size, gaps, duplicates, offSite));
        }
    }
}
