package dev.discern.engine.model;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A set of candidates, by index. */
public record CandidateSet(long word0, long word1, long word2, long word3) {
    public static final int CAPACITY = 256;
    public static final CandidateSet NONE = new CandidateSet(0, 0, 0, 0);

    public static CandidateSet all(int count) {
        return where(count, candidate -> true);
    }

    public static CandidateSet where(int count, IntPredicate member) {
        long[] words = new long[4];
        for (int candidate = 0; candidate < count; candidate++) {
            if (member.test(candidate)) {
                words[candidate >>> 6] |= 1L << candidate;
            }
        }
        return new CandidateSet(words[0], words[1], words[2], words[3]);
    }

    public boolean contains(int candidate) {
        long word = candidate < 128 ? (candidate < 64 ? word0 : word1) : (candidate < 192 ? word2 : word3);
        return (word >>> candidate & 1) != 0;
    }

    public boolean containsAll(CandidateSet other) {
        return ((other.word0 & ~word0) | (other.word1 & ~word1) | (other.word2 & ~word2) | (other.word3 & ~word3)) == 0;
    }

    public CandidateSet and(CandidateSet other) {
        return new CandidateSet(word0 & other.word0, word1 & other.word1, word2 & other.word2, word3 & other.word3);
    }

    public CandidateSet or(CandidateSet other) {
        return new CandidateSet(word0 | other.word0, word1 | other.word1, word2 | other.word2, word3 | other.word3);
    }

    public boolean isEmpty() {
        return (word0 | word1 | word2 | word3) == 0;
    }

    public int size() {
        return Long.bitCount(word0) + Long.bitCount(word1) + Long.bitCount(word2) + Long.bitCount(word3);
    }

    /** The members in ascending order. */
    public int[] toArray() {
        return IntStream.range(0, CAPACITY).filter(this::contains).toArray();
    }

    // Written out because a record's own pair is linked at first use, which short commands notice.
    @Override
    public boolean equals(Object other) {
        return other instanceof CandidateSet that
                && word0 == that.word0
                && word1 == that.word1
                && word2 == that.word2
                && word3 == that.word3;
    }

    @Override
    public int hashCode() {
        return Long.hashCode((((word3 * 31 + word2) * 31 + word1) * 31 + word0) * 0x9E3779B97F4A7C15L);
    }
}
