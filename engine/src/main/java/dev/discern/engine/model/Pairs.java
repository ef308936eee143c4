package dev.discern.engine.model;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** The pairs of some candidates that a verdict has to tell apart, in ascending order. */
public record Pairs(int[] first, int[] second) {
    public static Pairs among(int[] candidates, Groups groups) {
        IntArrayList first = new IntArrayList();
        IntArrayList second = new IntArrayList();
        for (int i = 0; i < candidates.length; i++) {
            for (int j = i + 1; j < candidates.length; j++) {
                if (groups.separates(candidates[i], candidates[j])) {
                    first.add(candidates[i]);
                    second.add(candidates[j]);
                }
            }
        }
        return new Pairs(first.toIntArray(), second.toIntArray());
    }

    public int count() {
        return first.length;
    }

    /** The index of a pair that is among these. */
    public int indexOf(int lower, int higher) {
        int low = 0;
        int high = first.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (first[middle] < lower || (first[middle] == lower && second[middle] < higher)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
