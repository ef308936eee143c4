package dev.discern.engine.detection;

import dev.discern.engine.graph.EndComponents;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Which members of a layer some choices, repeated for ever, tell apart. Members that can exit are set aside, since
 * they will; the others are partitioned by their rows. No search is made for each pair.
 */
final class Separation {
    private static final int LAST = -1;

    private final Model model;
    private final Layer layer;
    private final Exits exits;
    private final int[] blockOf;
    private final int[] groupOfBlock;
    private final Int2IntOpenHashMap blocks = new Int2IntOpenHashMap();
    private CandidateSet exiting = CandidateSet.NONE;
    private int lastSharing;
    private boolean complete;

    /** Says which candidates leave the layer by one of the model's edges from a local state. */
    @FunctionalInterface
    interface Exits {
        CandidateSet takenBy(int local, int edge);
    }

    Separation(Model model, Layer layer, Exits exits) {
        this.model = model;
        this.layer = layer;
        this.exits = exits;
        blockOf = new int[layer.candidates().length];
        groupOfBlock = new int[blockOf.length];
        reset();
    }

    /** The states of the informative end components: those whose own choices tell apart every pair that counts. */
    static BitSet separatingStates(Model model, Layer layer, EndComponents components, Exits exits) {
        int[] first = new int[components.count()];
        int[] next = new int[layer.region().size()];
        Arrays.fill(first, LAST);
        for (int local = 0; local < next.length; local++) {
            int component = components.componentOf()[local];
            if (component != EndComponents.NONE) {
                next[local] = first[component];
                first[component] = local;
            }
        }
        Separation separation = new Separation(model, layer, exits);
        BitSet states = new BitSet();
        for (int head : first) {
            separation.reset();
            for (int local = head; local != LAST && !separation.complete; local = next[local]) {
                separation.add(local, components.inside());
            }
            for (int local = head; local != LAST && separation.complete; local = next[local]) {
                states.set(local);
            }
        }
        return states;
    }

    void reset() {
        Arrays.fill(blockOf, 0);
        exiting = CandidateSet.NONE;
        lastSharing = 0;
        complete = !model.groups().separatesAny(layer.candidates());
    }

    /** Adds those of a local state's choices that are in the set. */
    void add(int local, BitSet localChoices) {
        MultiMdp mdp = model.mdp();
        int[] firstChoice = layer.region().firstChoice();
        for (int at = firstChoice[local]; at < firstChoice[local + 1] && !complete; at++) {
            int choice = layer.region().modelChoice(local, at);
            if (!localChoices.get(at) || mdp.isShared(choice)) {
                continue;
            }
            for (int edge = mdp.graph().firstEdge()[choice]; edge < mdp.graph().firstEdge()[choice + 1]; edge++) {
                exiting = exiting.or(exits.takenBy(local, edge));
            }
            if (mdp.rows().sharingOf()[choice] != lastSharing) {
                lastSharing = mdp.rows().sharingOf()[choice];
                split(choice);
            }
            complete = blocksArePure();
        }
    }

    /** Whether every pair that counts is told apart. */
    boolean isComplete() {
        return complete;
    }

    private void split(int choice) {
        blocks.clear();
        for (int member = 0; member < blockOf.length; member++) {
            int key = blockOf[member] * CandidateSet.CAPACITY + model.mdp().rowOf(choice, layer.candidates()[member]);
            blocks.putIfAbsent(key, blocks.size());
            blockOf[member] = blocks.get(key);
        }
    }

    private boolean blocksArePure() {
        Arrays.fill(groupOfBlock, LAST);
        for (int member = 0; member < blockOf.length; member++) {
            int candidate = layer.candidates()[member];
            int group = model.groups().groupOf()[candidate];
            if (!exiting.contains(candidate)) {
                if (groupOfBlock[blockOf[member]] != LAST && groupOfBlock[blockOf[member]] != group) {
                    return false;
                }
                groupOfBlock[blockOf[member]] = group;
            }
        }
        return true;
    }
}
