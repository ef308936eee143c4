package dev.discern.formats.policy;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.list;
import static dev.discern.formats.Figures.round;

import dev.discern.engine.detection.Obstacle;
import dev.discern.formats.policy.CheckReport.ClueReport;
import dev.discern.formats.policy.CheckReport.DilemmaReport;
import dev.discern.formats.policy.CheckReport.EvidenceReport;
import dev.discern.formats.policy.CheckReport.MoveReport;
import dev.discern.formats.policy.CheckReport.ObstacleReport;
import dev.discern.formats.policy.CheckReport.ProspectReport;
import java.util.ArrayList;
import java.util.List;

/** Puts a check's report into sentences. The first is the answer. */
final class Explanation {
    private static final int MOST_CLUES = 5;
    private static final int MOST_LINES = 8;

    private final List<String> lines = new ArrayList<>();

    private Explanation() {}

    static List<String> of(CheckReport report) {
        Explanation explanation = new Explanation();
        if (report.evidence() != null) {
            explanation.evidence(report.evidence());
        }
        if (report.obstacle() != null) {
            explanation.obstacle(report.obstacle());
        }
        explanation.states(report);
        if (report.bestEffort() != null) {
            explanation.prospects(report.bestEffort());
        }
        return explanation.lines;
    }

    private void evidence(EvidenceReport evidence) {
        lines.add("Detectable: some policy finds the truth with certainty, given enough observations.");
        lines.add("The evidence lies in "
                + count(evidence.informativeCount() + evidence.revealingCount(), "state-action pair")
                + (evidence.revealingCount() == 0 ? "" : ", " + evidence.revealingCount() + " of them revealing")
                + ". The strongest:");
        for (ClueReport clue : first(evidence.strongest(), MOST_CLUES)) {
            lines.add("  " + clue.action() + " in " + clue.state() + " tells " + list(clue.candidates()) + " apart"
                    + (clue.coefficient() == 0
                            ? " at once"
                            : " (Bhattacharyya coefficient " + nearOne(clue.coefficient()) + ")"));
        }
        lines.add(
                "The hardest pair is " + list(evidence.hardestPair()) + ": a verdict between them takes at least about "
                        + count(Math.round(evidence.hardestPairTransitions()), "transition") + " where they differ.");
    }

    private void obstacle(ObstacleReport obstacle) {
        String candidates = list(obstacle.candidates());
        String from = "Not detectable from " + obstacle.start() + ": ";
        lines.add(from
                + switch (obstacle.kind()) {
                    case INDISTINGUISHABLE -> "no policy surely tells " + candidates + " apart.";
                    case CONFLICT -> "telling " + candidates + " apart needs actions that exclude each other.";
                    case FORBIDDEN ->
                        obstacle.candidates().size() == 1
                                ? "no policy surely keeps " + candidates + " out of the forbidden states."
                                : "no policy tells " + candidates + " apart without risking a forbidden state.";
                });
        if (obstacle.inseparablePairs().size() > 1) {
            List<String> pairs = obstacle.inseparablePairs().stream()
                    .map(pair -> String.join("/", pair))
                    .toList();
            lines.add("That holds for " + count(pairs.size(), "pair") + " of " + round(obstacle.pairsTried(), 1)
                    + (obstacle.pairsTried() < obstacle.pairCount() ? " tried: " : ": ") + list(pairs) + ".");
        }
        String region = list(obstacle.region(), obstacle.regionSize());
        if (!obstacle.path().isEmpty()) {
            lines.add("A shortest path into trouble: " + path(obstacle.start(), obstacle.path()) + ".");
        }
        if (obstacle.kind() == Obstacle.Kind.FORBIDDEN && obstacle.candidates().size() == 1) {
            lines.add(region + " is forbidden, and every policy risks some forbidden state.");
        } else if (obstacle.dilemmas().isEmpty()) {
            lines.add("In " + region + " no action helps: under each, " + candidates
                    + " move alike, and none leads out.");
        } else {
            lines.add("In " + region + ", every action that could help gives something up:");
            for (DilemmaReport dilemma : first(obstacle.dilemmas(), MOST_LINES)) {
                lines.add("  after " + dilemma.action() + " in " + dilemma.state() + ", " + list(dilemma.givesUp())
                        + (dilemma.givesUp().size() == 1
                                ? " may enter a forbidden state"
                                : obstacle.kind() == Obstacle.Kind.FORBIDDEN
                                        ? " may never be told apart safely"
                                        : " may never be told apart"));
            }
        }
    }

    private void states(CheckReport report) {
        int winning = report.detectableFrom().size();
        if (winning == 0) {
            lines.add("While every candidate remains, detection is certain from no state.");
        } else if (winning == report.stateCount()) {
            lines.add("Detection is certain from every state.");
        } else {
            lines.add("Detection is certain from " + round(winning, 1) + " of " + count(report.stateCount(), "state")
                    + ": " + list(report.detectableFrom()) + ".");
        }
    }

    private void prospects(List<ProspectReport> prospects) {
        if (prospects.stream().allMatch(prospect -> prospect.upperBound() == 0)) {
            lines.add("No policy comes to a state from which it is certain, so the best-effort policy gathers what"
                    + " evidence there is.");
            return;
        }
        lines.add("The best-effort policy makes for the states from which it is certain. Its chance of getting there:");
        for (ProspectReport prospect : first(prospects, MOST_LINES)) {
            lines.add("  " + prospect.candidate() + ": " + round(prospect.probability(), 4) + " (no policy exceeds "
                    + round(prospect.upperBound(), 4) + ")");
        }
        if (prospects.size() > MOST_LINES) {
            lines.add("  and " + (prospects.size() - MOST_LINES) + " more, which the JSON report lists");
        }
    }

    private static String path(String start, List<MoveReport> moves) {
        StringBuilder path = new StringBuilder(start);
        first(moves, MOST_LINES)
                .forEach(move ->
                        path.append(" -").append(move.action()).append("-> ").append(move.next()));
        return moves.size() > MOST_LINES
                ? path + " and " + count(moves.size() - MOST_LINES, "more transition")
                : path.toString();
    }

    private static String nearOne(double coefficient) {
        return coefficient < 0.999 ? round(coefficient, 3) : "1 - " + round(1 - coefficient, 2);
    }

    private static <T> List<T> first(List<T> items, int most) {
        return items.subList(0, Math.min(most, items.size()));
    }
}
