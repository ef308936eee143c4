package dev.discern.monitorservice.tracks;

import dev.discern.monitorservice.store.Entry;
import dev.discern.monitorservice.tracks.Shelf.Item;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Observations whose monitor or policy has not arrived. Each track has its own queue, so the others go on. */
final class WaitingRoom {
    /** Keeps each pass far shorter than a transaction may be. */
    private static final int MOST_PER_PASS = 20_000;

    private final Shelf shelf;
    private final Map<ByteBuffer, Deque<Item>> queues = new HashMap<>();
    private final Deque<Deque<Item>> turns = new ArrayDeque<>();
    private final Map<String, Long> counts = new HashMap<>();

    WaitingRoom(Shelf shelf, List<Entry> restored) {
        this.shelf = shelf;
        shelf.restore(restored).forEach(this::enqueue);
    }

    boolean holds(byte[] track) {
        return !queues.isEmpty() && queues.containsKey(ByteBuffer.wrap(track));
    }

    long count(String monitor) {
        return counts.getOrDefault(monitor, 0L);
    }

    void add(Incoming incoming) {
        enqueue(shelf.add(incoming));
    }

    /** Offers the tracks' observations in turn and in order; {@code taker} says whether it took one. */
    void offer(Predicate<Incoming> taker) {
        int budget = MOST_PER_PASS;
        for (int left = turns.size(); left > 0 && budget > 0; left--) {
            Deque<Item> queue = turns.removeFirst();
            ByteBuffer track = queue.getFirst().incoming().track();
            while (!queue.isEmpty()
                    && budget-- > 0
                    && taker.test(queue.getFirst().incoming())) {
                Item taken = queue.removeFirst();
                counts.computeIfPresent(taken.incoming().monitor(), (name, count) -> count == 1 ? null : count - 1);
                shelf.remove(taken);
            }
            if (queue.isEmpty()) {
                queues.remove(track);
            } else {
                turns.add(queue);
            }
        }
    }

    void close() {
        shelf.close();
    }

    private void enqueue(Item item) {
        Deque<Item> queue = queues.computeIfAbsent(item.incoming().track(), track -> new ArrayDeque<>(2));
        if (queue.isEmpty()) {
            turns.add(queue);
        }
        queue.add(item);
        counts.merge(item.incoming().monitor(), 1L, Long::sum);
    }
}
