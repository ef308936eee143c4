package dev.discern.engine.track;

/** Carries a track's state to and from storage as a run of numbers, so that the engine need not know about bytes. */
public final class Memory {
    private Memory() {}

    /** Takes the numbers. */
    public interface Out {
        /** A number that is mostly near 0. */
        void whole(long value);

        void bits(long value);

        void single(float value);
    }

    /** Gives them back in the same order. */
    public interface In {
        long whole();

        long bits();

        float single();
    }
}
