package dev.discern.formats.plot;

/** Keeps users' text as text in HTML and SVG. */
public final class Markup {
    private Markup() {}

    /** Safe between tags and inside quoted attributes. Characters that XML forbids are replaced. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;")
                .replaceAll("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]", "\uFFFD");
    }
}
