package dev.discern.engine.policy;

import dev.discern.engine.detection.Region;
import dev.discern.engine.graph.ChoiceGraph;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.track.Advisor;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A probing policy with its model. It advises in every state, whichever candidates remain. */
public final class Policy implements Advisor {
    /**
     * Once a track has made this many transitions, one choice in {@link #EXPLORE_ONE_IN} is uniform among the playable
     * ones. That alone guarantees detection in the limit, and tracks that are decided sooner pay nothing for it.
     */
    static final int PATIENCE = 256;

    private static final int EXPLORE_ONE_IN = 64;

    private final Model model;
    private final Strategy strategy;
    private final List<Plan> plans;
    private final @Nullable Lookahead lookahead;
    private final Regrets[] regrets;
    private final Map<CandidateSet, Integer> planOf = new HashMap<>();

    /** Takes the plans with larger sets of candidates first; the first is for all of them, in all states. */
    public Policy(Model model, Strategy strategy, List<Plan> plans, @Nullable Lookahead lookahead) {
        this.model = model;
        this.strategy = strategy;
        this.plans = plans;
        this.lookahead = lookahead;
        regrets = plans.stream().map(plan -> new Regrets(model, plan)).toArray(Regrets[]::new);
        for (int index = 0; index < plans.size(); index++) {
            planOf.put(plans.get(index).members(), index);
        }
    }

    public Model model() {
        return model;
    }

    public Strategy strategy() {
        return strategy;
    }

    public List<Plan> plans() {
        return plans;
    }

    public @Nullable Lookahead lookahead() {
        return lookahead;
    }

    /** Whether detection is certain from every state in which a target may start. */
    public boolean detectable() {
        return Arrays.stream(model.start().states()).allMatch(plans.get(0).winning()::get);
    }

    @Override
    public int advise(int state, CandidateSet remaining, double[] belief, long step, long random) {
        int[] firstChoice = model.mdp().graph().firstChoice();
        if (firstChoice[state + 1] - firstChoice[state] == 1) {
            return firstChoice[state];
        }
        if (model.isDecided(remaining)) {
            return cheapest(state);
        }
        int index = planFor(remaining, state);
        Plan plan = plans.get(index);
        int local = plan.region().localOf(state);
        int draw = (int) (random >>> 33);
        boolean explores = step >= PATIENCE && random % EXPLORE_ONE_IN == 0;
        if (plan.regrets().length == 0 || explores) {
            return plan.region().modelChoice(local, plan.playable(local, draw % plan.playableCount(local)));
        }
        if (lookahead != null && step < lookahead.horizon()) {
            int choice = lookahead.choose(state, belief);
            if (choice != Lookahead.NO_CHOICE
                    && plan.playable().get(plan.region().firstChoice()[local] + choice - firstChoice[state])) {
                return choice;
            }
        }
        return plan.region().modelChoice(local, regrets[index].choose(local, belief, draw));
    }

    /** The choices that the policy picks among: uniformly, if its strategy is {@link Strategy#UNIFORM}. */
    public int[] playable(int state, CandidateSet remaining) {
        if (model.isDecided(remaining)) {
            return new int[] {cheapest(state)};
        }
        Plan plan = plans.get(planFor(remaining, state));
        int local = plan.region().localOf(state);
        return IntStream.range(0, plan.playableCount(local))
                .map(nth -> plan.region().modelChoice(local, plan.playable(local, nth)))
                .toArray();
    }

    /**
     * A track may have no plan of its own: after a gap, or where ruling a candidate out changes nothing. A plan for more
     * candidates then serves, since what wins or is safe for them is so for fewer.
     */
    private int planFor(CandidateSet remaining, int state) {
        Integer own = plans.size() == 1 ? Integer.valueOf(0) : planOf.get(remaining);
        if (own != null && plans.get(own).region().localOf(state) != Region.OUTSIDE) {
            return own;
        }
        int best = 0;
        int bestRank = -1;
        for (int index = plans.size() - 1; index >= 0 && bestRank < 2; index--) {
            Plan plan = plans.get(index);
            int local = plan.members().containsAll(remaining) ? plan.region().localOf(state) : Region.OUTSIDE;
            int rank = local == Region.OUTSIDE
                    ? -1
                    : plan.winning().get(local) ? 2 : plan.safe().get(local) ? 1 : 0;
            if (rank > bestRank) {
                best = index;
                bestRank = rank;
            }
        }
        return best;
    }

    private int cheapest(int state) {
        ChoiceGraph graph = model.mdp().graph();
        int cheapest = graph.firstChoice()[state];
        for (int choice = cheapest + 1; choice < graph.firstChoice()[state + 1]; choice++) {
            cheapest = model.cost(choice) < model.cost(cheapest) ? choice : cheapest;
        }
        return cheapest;
    }
}
