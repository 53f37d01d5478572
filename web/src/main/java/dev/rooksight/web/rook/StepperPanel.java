package dev.rooksight.web.rook;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.rook.finding.TraceSummary;
import dev.rooksight.check.solution.Trace.Read;
import dev.rooksight.check.solution.Trace.Write;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.web.report.Stepper;
import dev.rooksight.web.report.Template;
import dev.rooksight.web.report.VariablesPanel;
import dev.rooksight.web.rook.Timeline.Entry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@link Stepper} for a board: each step with the squares that it reads and writes. */
final class StepperPanel {
    private static final int MAX_LISTED = 3;

    private StepperPanel() {}

    static String of(Report report, BoardReport board, Timeline timeline) {
        Shown shown = board.shown();
        List<Entry> entries = timeline.entries();
        VariablesPanel variables = new VariablesPanel(
                entries.stream()
                        .flatMap(entry -> Stream.ofNullable(entry.step()))
                        .toList(),
                false);
        Map<Square, Write> written = new HashMap<>();
        List<Stepper.Stop> stops = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.isFold()) {
                variables.skip();
            }
            String squares = entry.reads().stream()
                    .map(read -> ReportPicture.id(read, board.board()))
                    .distinct()
                    .collect(Collectors.joining(" "));
            stops.add(new Stepper.Stop(
                    entry.reads().stream().allMatch(Read::isSearch) ? "search" : "walk",
                    entry.at(),
                    entry.step(),
                    squares,
                    words(entry, board.board(), written),
                    (entry.step() == null ? "" : variables.next(entry.step())) + writes(entry)));
            entry.writes().forEach(write -> written.put(write.square(), write));
        }
        Stepper stepper = new Stepper(report, stops, timeline.deciding(report).orElse(null), timeline.complete());
        Square square = Clue.decidingSquare(report).orElse(null);
        String key = key(
                        "search",
                        "search for the rook",
                        entries.stream()
                                .flatMap(entry -> entry.reads().stream())
                                .anyMatch(Read::isSearch))
                + key("walk", "read so far", true)
                + key("written", "written to", !written.isEmpty())
                + key("decides", "deciding square", square != null);
        String picture = ReportPicture.trace(
                board.board(),
                entries.stream().flatMap(entry -> entry.reads().stream()).toList(),
                square);
        return stepper.html(
                Template.fill(StepperPanel.class, "report-board.html", Map.of("picture", picture, "key", key)),
                shown.steps() != null ? Stepper.VALUES_NOTE : whyNoSteps(shown));
    }

    private static String key(String kind, String words, boolean isShown) {
        return isShown ? "<span class=\"" + kind + "\">" + words + "</span> " : "";
    }

    /** For a board that has no steps, and perhaps no reads either. */
    static String whyNoSteps(Shown shown) {
        return shown.tracing() == Tracing.READS && shown.trace() != null
                ? "In C and C++ only reads of the board can be seen. Lines and variables would need a debugger."
                : Stepper.whyNone(shown, "board");
    }

    /** For the script, which puts each value on its square. */
    private static String writes(Entry entry) {
        return entry.writes().stream()
                .map(write -> "<data value=\"" + write.square() + "\">"
                        + escape(write.value().isEmpty() ? "?" : PlainText.shorten(write.value(), 4)) + "</data>")
                .collect(Collectors.joining());
    }

    /** @param written the last write to each square, before this entry */
    private static String words(Entry entry, Board board, Map<Square, Write> written) {
        List<Write> writes = entry.writes();
        if (writes.isEmpty()) {
            return readWords(entry, board, written);
        }
        return (entry.reads().isEmpty() ? "" : readWords(entry, board, written) + " ")
                + Sentences.subject(List.of(writes.get(0).at())) + " writes "
                + (writes.size() > MAX_LISTED
                        ? "to " + writes.size() + " squares"
                        : PlainText.list(writes.stream().map(TraceSummary::what).toList()))
                + ".";
    }

    private static String readWords(Entry entry, Board board, Map<Square, Write> written) {
        String subject = Sentences.subject(List.of(entry.at()));
        List<Read> reads = List.copyOf(new LinkedHashSet<>(entry.reads()));
        if (entry.isFold()) {
            return subject + " looks for the rook on " + reads.size() + " more squares. Those steps are skipped here.";
        } else if (reads.isEmpty()) {
            return subject + " runs.";
        }
        String verb = reads.get(0).isSearch() ? " looks for the rook on " : " reads ";
        return subject + verb
                + (reads.size() > MAX_LISTED
                        ? reads.size() + " squares, the last of them "
                                + found(reads.get(reads.size() - 1), board, written)
                        : PlainText.list(reads.stream()
                                .map(read -> found(read, board, written))
                                .toList()))
                + ".";
    }

    private static String found(Read read, Board board, Map<Square, Write> written) {
        Square square = read.square();
        Write write = written.get(square);
        if (write != null && !write.restores()) {
            return read.indexes() + " (" + (write.value().isEmpty() ? "written over" : "now " + write.value()) + ")";
        }
        return read.indexes() + " ("
                + (square == null
                        ? "off the board"
                        : board.pieceAt(square).map(piece -> "the " + piece).orElse("empty"))
                + ")";
    }
}
