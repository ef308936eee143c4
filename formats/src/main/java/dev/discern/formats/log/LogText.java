package dev.discern.formats.log;

import static dev.discern.formats.Figures.count;
import static dev.discern.formats.Figures.percent;

import dev.discern.engine.evaluation.Log;
import dev.discern.engine.simulation.Estimate;
import dev.discern.formats.Figures;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Words that the reports of learning and of evaluation share. */
public final class LogText {
    private LogText() {}

    public static String size(Log.Size log) {
        return count(log.tracks(), "track") + " (" + count(log.rows(), "row") + ")";
    }

    /** What in a log could not be used as it stood. */
    public static List<String> flaws(Log.Size log) {
        List<String> flaws = new ArrayList<>();
        if (log.gaps() > 0) {
            flaws.add("The log has " + count(log.gaps(), "gap") + " in seq; no transition is counted across a gap.");
        }
        if (log.duplicates() > 0) {
            flaws.add("Left out: " + count(log.duplicates(), "repeated row") + ".");
        }
        if (log.offSite() > 0) {
            flaws.add("Outside the grid and the zones: " + count(log.offSite(), "row") + ".");
        }
        return flaws;
    }

    /** Such as "1.2% (0.5-2.9)". */
    public static String share(Estimate share) {
        return percent(share.value()) + " " + interval(share);
    }

    public static String interval(Estimate share) {
        return String.format(Locale.ROOT, "(%.1f-%.1f)", 100 * share.low(), 100 * share.high());
    }

    /** With two digits after the nines. */
    public static String threshold(double threshold) {
        if (threshold == 1) {
            return "never";
        }
        BigDecimal doubt = new BigDecimal(1 - threshold, new MathContext(2));
        return threshold > 1 - 5e-8
                ? "1 - " + Figures.round(1 - threshold, 2)
                : BigDecimal.ONE.subtract(doubt).stripTrailingZeros().toPlainString();
    }
}
