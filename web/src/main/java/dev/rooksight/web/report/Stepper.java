package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult.Located;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The part of a page that steps through a run. Every step is written into it, and the script shows one at a time. */
public final class Stepper {
    public static final String VALUES_NOTE = "As they are just before the highlighted line runs. Changes are marked.";
    public static final String CRASHES = "It crashes here.";
    public static final String HANGS = "It is stuck in this loop.";
    public static final String ENDS = "This is its last step.";

    private static final String GOES_WRONG = "From here on, a fixed version runs differently.";
    private static final String CUT_OFF = "The steps are cut off here.";

    /**
     * One stop of the stepper.
     *
     * @param kind the class that its squares get once it has passed
     * @param step null where only reads are known
     * @param squares the names of those that it reads, with spaces between them
     * @param html its variables, and what it writes
     */
    public record Stop(String kind, Location at, @Nullable Step step, String squares, String words, String html) {}

    /** The index of the stop where the wrong result comes about, and a sentence that says why. */
    public record Deciding(int index, String why) {}

    private final Report report;
    private final List<Stop> stops;
    private final @Nullable Deciding deciding;
    private final boolean isWhole;

    /** The index of the stop that the search has shown to go wrong, or -1. */
    private final int wrong;

    /** @param isWhole whether the stops go on to the end of the run */
    public Stepper(Report report, List<Stop> stops, @Nullable Deciding deciding, boolean isWhole) {
        this.report = report;
        this.stops = stops;
        this.deciding = deciding;
        this.isWhole = isWhole;
        wrong = report.located()
                .map(Located::wrongStep)
                .map(step -> stops.stream().map(Stop::step).toList().indexOf(step))
                .orElse(-1);
    }

    /** The subject is HTML for what the run works on. */
    public String html(String subject, String note) {
        StringBuilder steps = new StringBuilder();
        for (int index = 0; index < stops.size(); index++) {
            steps.append(item(index));
        }
        return Template.fill(
                "report-stepper.html",
                Map.of(
                        "subject", subject,
                        "deciding", deciding == null && wrong < 0 ? "hidden" : "",
                        "note", escape(note),
                        "opening", String.valueOf(opening()),
                        "steps", steps.toString()));
    }

    private String item(int index) {
        Stop stop = stops.get(index);
        List<String> words = new ArrayList<>(List.of(stop.words));
        Optional<String> why = whyItDecides(index);
        why.ifPresent(words::add);
        String classes = stop.kind + (why.isPresent() ? " decides" : "");
        if (index == stops.size() - 1 && !isWhole) {
            words.add(CUT_OFF);
        }
        return "<li class=\"%s\" data-place=\"%s\" data-squares=\"%s\"><p>%s</p>%s</li>\n"
                .formatted(classes, CodePanel.id(stop.at), stop.squares, escape(String.join(" ", words)), stop.html);
    }

    private Optional<String> whyItDecides(int index) {
        if (deciding != null && index == deciding.index) {
            return Optional.of(deciding.why);
        }
        return index == wrong ? Optional.of(GOES_WRONG) : Optional.empty();
    }

    /**
     * The step that goes wrong. Where that is not known, it is the run of a marked line that leads to the deciding step, or
     * its last. If no marked line ran it is -1, since any other line would be taken for the faulty one.
     */
    private int opening() {
        if (wrong >= 0) {
            return wrong;
        }
        List<Location> marked = report.quoted()
                .map(List::of)
                .or(() -> report.located().map(Located::shownLines))
                .orElse(List.of());
        if (marked.isEmpty()) {
            return deciding == null ? 0 : deciding.index;
        }
        int[] runs = IntStream.range(0, stops.size())
                .filter(index -> marked.contains(stops.get(index).at))
                .toArray();
        return IntStream.of(runs)
                .filter(index -> deciding == null || index <= deciding.index)
                .max()
                .orElse(runs.length == 0 ? -1 : runs[0]);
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
