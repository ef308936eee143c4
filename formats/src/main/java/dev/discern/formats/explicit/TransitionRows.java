package dev.discern.formats.explicit;

import dev.discern.engine.BadInputException;
import dev.discern.engine.model.Names;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ForkJoinTask;

/** Reads the rows of a .tra file, PRISM's or Storm's, parsing several runs of lines at once. */
final class TransitionRows {
    private static final int AHEAD = 2 * Math.min(4, Runtime.getRuntime().availableProcessors());

    /** A run being parsed. The task says whether that worked. */
    private record Pending(Chunk chunk, RowBatch batch, ForkJoinTask<Boolean> task) {}

    private final Chunks chunks;
    private final boolean chain;
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Deque<RowBatch> idle = new ArrayDeque<>();

    private TransitionRows(Chunks chunks, boolean chain) {
        this.chunks = chunks;
        this.chain = chain;
    }

    /** Reads from between two lines up to the end or the next section, and leaves {@code text} there. */
    static void read(Text text, boolean chain, MdpAssembler assembler, Names actions) throws IOException {
        text.resumeAfter(new TransitionRows(text.lend(), chain).feed(assembler, actions, text.line()));
    }

    private long feed(MdpAssembler assembler, Names actions, long linesBefore) throws IOException {
        long lines = linesBefore;
        for (readAhead(); !pending.isEmpty(); readAhead()) {
            Pending next = pending.element();
            // Rather than wait for the pool, take the newest work back from it.
            for (Pending later : (Iterable<Pending>) pending::descendingIterator) {
                if (!next.task.isDone() && later.task.tryUnfork()) {
                    later.task.quietlyInvoke();
                }
            }
            pending.remove();
            if (!next.task.join()) {
                // Only now is it known at which line the run starts, so only now can the complaint be worded.
                next.batch.parse(next.chunk, lines);
            }
            next.batch.feed(assembler, actions, lines);
            lines += next.batch.lines();
            if (!next.batch.remainder().isEmpty()) {
                pending.descendingIterator().forEachRemaining(later -> chunks.unread(later.chunk));
                chunks.unread(next.batch.remainder());
                break;
            }
            chunks.recycle(next.chunk);
            idle.push(next.batch);
        }
        return lines;
    }

    private void readAhead() throws IOException {
        while (pending.size() < AHEAD) {
            Chunk chunk = chunks.next();
            if (chunk == null) {
                return;
            }
            RowBatch batch = idle.isEmpty() ? new RowBatch(chain) : idle.pop();
            pending.add(new Pending(
                    chunk, batch, ForkJoinTask.adapt(() -> parses(batch, chunk)).fork()));
        }
    }

    private static boolean parses(RowBatch batch, Chunk chunk) throws IOException {
        try {
            batch.parse(chunk, 0);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }
}
