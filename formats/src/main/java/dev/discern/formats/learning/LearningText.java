package dev.discern.formats.learning;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.percent;

import dev.discern.engine.learning.Findings;
import dev.discern.engine.learning.Findings.ClassFindings;
import dev.discern.formats.Figures;
import dev.discern.formats.log.LogText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** What learning found, for people. */
public final class LearningText {
    private static final int THIN_SHOWN = 5;

    private LearningText() {}

    public static List<String> lines(Findings findings) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("class", "tracks", "threshold", "right", "wrong", "undecided"));
        for (ClassFindings own : findings.classes()) {
            rows.add(List.of(
                    own.label(),
                    Figures.round(own.tracks(), 1),
                    LogText.threshold(own.threshold()),
                    LogText.share(own.right()),
                    LogText.share(own.wrong()),
                    LogText.share(own.undecided())));
        }
        List<String> lines = new ArrayList<>();
        lines.add(headline(findings));
        lines.add(count(findings.states(), "state") + " and " + count(findings.actions(), "action")
                + ". The classes differ under " + Figures.round(findings.telling(), 1) + " of "
                + count(findings.choices(), "state-action pair") + ".");
        lines.add("");
        lines.add("Held-out tracks, with 95% confidence intervals:");
        lines.addAll(Figures.table(rows));
        lines.add("");
        lines.addAll(notes(findings));
        return lines;
    }

    static String headline(Findings findings) {
        return "Learned " + findings.classes().size() + " classes from " + LogText.size(findings.log()) + "; held out, "
                + percent(overall(findings, own -> own.right().value())) + " were right and "
                + percent(overall(findings, own -> own.wrong().value())) + " wrong.";
    }

    static List<String> notes(Findings findings) {
        List<String> notes = new ArrayList<>(LogText.flaws(findings.log()));
        String error = Figures.round(100 * findings.error(), 3) + "%";
        List<String> small = labels(findings, own -> !own.vouched());
        if (!small.isEmpty()) {
            notes.add("Too few tracks to vouch for an error of at most " + error + ": " + Figures.list(small)
                    + ". That takes " + count(findings.tracksToVouch(), "track") + " of a class.");
        }
        List<String> never = labels(findings, own -> own.threshold() == 1);
        if (!never.isEmpty()) {
            notes.add("Never given as a verdict, since other classes' tracks reach any threshold too often: "
                    + Figures.list(never) + ".");
        }
        if (!findings.twins().isEmpty()) {
            List<String> pairs = findings.twins().stream()
                    .map(pair -> String.join(" / ", pair))
                    .toList();
            notes.add("The log shows no difference beyond sampling noise between: " + Figures.list(pairs) + ".");
        }
        if (findings.thinCount() > 0) {
            notes.add(thin(findings));
        }
        if (findings.refined()) {
            notes.add(
                    "These tracks are not Markov chains, so the probabilities were refined to tell them apart, and are not plain frequencies.");
        }
        if (findings.endings()) {
            notes.add("Where a track ends is evidence: send \"end\": true with its last observation.");
        }
        return notes;
    }

    private static String thin(Findings findings) {
        List<String> places = findings.thin().stream()
                .limit(THIN_SHOWN)
                .map(thin ->
                        thin.label() + " at " + thin.state() + (findings.actions() > 1 ? " under " + thin.action() : "")
                                + " (" + (thin.transitions() == 0 ? "untried" : thin.transitions()) + ")")
                .toList();
        return "The data is thin, with fewer than " + Findings.ENOUGH_TRANSITIONS + " transitions, for "
                + Figures.list(places, findings.thinCount()) + ".";
    }

    private static List<String> labels(Findings findings, Predicate<ClassFindings> holds) {
        return findings.classes().stream()
                .filter(holds)
                .map(ClassFindings::label)
                .toList();
    }

    private static double overall(Findings findings, ToDoubleFunction<ClassFindings> share) {
        return findings.classes().stream()
                        .mapToDouble(own -> own.tracks() * share.applyAsDouble(own))
                        .sum()
                / findings.log().tracks();
    }
}
