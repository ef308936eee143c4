package dev.discern.formats.policy;

import dev.discern.engine.Progress;
import dev.discern.engine.detection.Detectability;
import dev.discern.engine.detection.Diagnosis;
import dev.discern.engine.detection.Evidence;
import dev.discern.engine.detection.LayerSolution;
import dev.discern.engine.detection.Obstacle;
import dev.discern.engine.model.CandidateSet;
import dev.discern.engine.model.Model;
import dev.discern.engine.model.MultiMdp;
import dev.discern.engine.policy.BestEffort;
import dev.discern.engine.policy.Policy;
import dev.discern.engine.policy.Strategy;
import dev.discern.engine.policy.Synthesis;
import dev.discern.formats.policy.CheckReport.ClueReport;
import dev.discern.formats.policy.CheckReport.DilemmaReport;
import dev.discern.formats.policy.CheckReport.EvidenceReport;
import dev.discern.formats.policy.CheckReport.MoveReport;
import dev.discern.formats.policy.CheckReport.ObstacleReport;
import dev.discern.formats.policy.CheckReport.ProspectReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks a model and, if asked, goes on to its policy, with no work done twice. */
public final class Checker {
    private static final int MOST_CLUES = 100;
    private static final int MOST_COMPONENTS = 20;
    private static final int MOST_STATES = 1000;

    /** A policy, and the report that goes with it. */
    public record Solved(Policy policy, CheckReport report) {}

    private final Detectability detectability;
    private final MultiMdp mdp;
    private final Progress progress;
    private @Nullable BestEffort bestEffort;

    public Checker(Model model, Progress progress) {
        this.progress = progress;
        detectability = Detectability.of(model, progress);
        mdp = model.mdp();
    }

    public CheckReport check() {
        boolean detectable = detectability.isDetectable();
        CheckReport report = new CheckReport(
                detectable,
                states(detectability.states().stream()),
                mdp.candidates().toList(),
                mdp.states().size(),
                null,
                detectable ? evidence() : null,
                detectable ? null : obstacle(),
                detectable ? null : prospects(),
                List.of());
        return report.with(null, Explanation.of(report));
    }

    public Solved solve(Strategy strategy) {
        CheckReport report = check();
        Policy policy = Synthesis.of(bestEffort(), strategy, progress);
        List<String> sentences = new ArrayList<>(report.explanation());
        if (policy.strategy() != strategy) {
            sentences.add("The fast strategy's tables, one entry for each pair of candidates, state and action, would"
                    + " pass their limit, so this policy is the uniform one.");
        }
        return new Solved(policy, report.with(policy.strategy(), sentences));
    }

    private BestEffort bestEffort() {
        if (bestEffort == null) {
            bestEffort = BestEffort.of(detectability, progress);
        }
        return bestEffort;
    }

    private EvidenceReport evidence() {
        Evidence evidence = new Evidence(detectability, MOST_CLUES, progress);
        LayerSolution top = detectability.solution(detectability.layers().top());
        int[] componentOf = top.components().componentOf();
        Map<Integer, List<String>> components = new LinkedHashMap<>();
        top.informative().stream().forEach(state -> {
            if (components.size() < MOST_COMPONENTS) {
                components.putIfAbsent(componentOf[state], new ArrayList<>());
            }
            List<String> members = components.get(componentOf[state]);
            if (members != null && members.size() < MOST_STATES) {
                members.add(mdp.states().name(state));
            }
        });
        int[] hardest = evidence.hardestPair();
        return new EvidenceReport(
                evidence.informativeCount(),
                evidence.revealingCount(),
                evidence.strongest().stream()
                        .map(clue -> new ClueReport(
                                mdp.states().name(clue.state()),
                                Objects.requireNonNull(action(clue.choice())),
                                candidates(clue.first(), clue.second()),
                                1 - clue.hellinger()))
                        .toList(),
                (int) top.informative().stream()
                        .map(state -> componentOf[state])
                        .distinct()
                        .count(),
                List.copyOf(components.values()),
                candidates(hardest),
                evidence.transitionsToTell(hardest[0], hardest[1]));
    }

    private ObstacleReport obstacle() {
        Diagnosis diagnosis = new Diagnosis(detectability, progress);
        Diagnosis.InseparablePairs inseparable = diagnosis.inseparablePairs(progress);
        Obstacle obstacle = diagnosis.obstacle(inseparable, progress);
        return new ObstacleReport(
                obstacle.kind(),
                mdp.states().name(obstacle.start()),
                candidates(obstacle.candidates()),
                obstacle.path().stream()
                        .map(move -> new MoveReport(
                                mdp.states().name(move.state()),
                                action(move.choice()),
                                mdp.states().name(move.next())))
                        .toList(),
                states(Arrays.stream(obstacle.region()).limit(MOST_STATES)),
                obstacle.region().length,
                obstacle.dilemmas().stream()
                        .map(dilemma -> new DilemmaReport(
                                mdp.states().name(dilemma.state()),
                                action(dilemma.choice()),
                                candidates(dilemma.givesUp())))
                        .toList(),
                inseparable.pairs().stream().map(this::candidates).toList(),
                inseparable.tried(),
                inseparable.total());
    }

    private List<ProspectReport> prospects() {
        List<BestEffort.Prospect> prospects = bestEffort().prospects(progress);
        return IntStream.range(0, prospects.size())
                .mapToObj(candidate -> new ProspectReport(
                        mdp.candidates().name(candidate),
                        prospects.get(candidate).policy(),
                        prospects.get(candidate).bound()))
                .toList();
    }

    private List<String> states(IntStream states) {
        return states.mapToObj(mdp.states()::name).toList();
    }

    private List<String> candidates(CandidateSet set) {
        return candidates(set.toArray());
    }

    private List<String> candidates(int... candidates) {
        return Arrays.stream(candidates).mapToObj(mdp.candidates()::name).toList();
    }

    private @Nullable String action(int choice) {
        return mdp.actionOf()[choice] == MultiMdp.NO_ACTION
                ? null
                : mdp.actions().name(mdp.actionOf()[choice]);
    }
}
