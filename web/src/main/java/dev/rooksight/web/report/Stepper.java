package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Location;
import java.util.Map;

/** The part of a page that steps through a run. Every step is written into it, and the script shows one at a time. */
public final class Stepper {
    public static final String VALUES_NOTE = "As they are just before the highlighted line runs. Changes are marked.";
    public static final String CUT_OFF = " The steps are cut off here.";

    private final StringBuilder steps = new StringBuilder();
    private boolean hasDeciding;

    /**
     * Adds the next step.
     *
     * @param kind the class that its squares get once it has passed
     * @param decides whether it is the one that a button leads to
     * @param squares the names of those that it reads, with spaces between them
     * @param html its variables, and what it writes
     */
    public void add(String kind, boolean decides, Location at, String squares, String words, String html) {
        hasDeciding |= decides;
        steps.append("<li class=\"%s\" data-place=\"%s\" data-squares=\"%s\"><p>%s</p>%s</li>\n"
                .formatted(kind + (decides ? " decides" : ""), CodePanel.id(at), squares, escape(words), html));
    }

    /** The subject is HTML for what the run works on. */
    public String html(String subject, String note) {
        return Template.fill(
                "report-stepper.html",
                Map.of(
                        "subject",
                        subject,
                        "deciding",
                        hasDeciding ? "" : "hidden",
                        "note",
                        escape(note),
                        "steps",
                        steps.toString()));
    }

    /** Why a report has no steps, where it has no reads either. */
    public static String whyNone(Shown shown, String noun) {
        return switch (shown.tracing()) {
            case NOTHING -> "There is nothing to step through: Go, Rust and commands are run without being watched.";
            case READS -> "There is nothing to step through: in C and C++, lines and variables would need a debugger.";
            case STEPS ->
                "Its lines and variables are not shown, because its run on this " + noun
                        + " could not be repeated and recorded.";
        };
    }
}
