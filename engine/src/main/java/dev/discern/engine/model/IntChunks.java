package dev.discern.engine.model;

import java.util.Arrays;

/** A list of ints that grows without copying, so that a large model never needs twice its size. */
final class IntChunks {
    private static final int SHIFT = 14;
    private static final int MASK = (1 << SHIFT) - 1;

    private int[][] chunks = new int[1][];
    private int size;

    void add(int value) {
        int chunk = size >>> SHIFT;
        if ((size & MASK) == 0) {
            if (chunk == chunks.length) {
                chunks = Arrays.copyOf(chunks, 2 * chunk);
            }
            chunks[chunk] = new int[1 << SHIFT];
        }
        chunks[chunk][size++ & MASK] = value;
    }

    int get(int index) {
        return chunks[index >>> SHIFT][index & MASK];
    }

    int size() {
        return size;
    }
}
