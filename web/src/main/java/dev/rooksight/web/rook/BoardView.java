package dev.rooksight.web.rook;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.MapKey;
import dev.rooksight.check.rook.finding.TraceSummary;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.web.report.CaseView;
import dev.rooksight.web.report.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The board in a report's page: the stepper on its squares, the right walk, the pawn map and the reads. */
public final class BoardView {
    private BoardView() {}

    /** None if the report shows no board. */
    public static Optional<CaseView> of(Report report) {
        return BoardReport.in(report).map(board -> of(report, board));
    }

    private static CaseView of(Report report, BoardReport board) {
        Trace trace = board.isDrawable() ? board.shown().trace() : null;
        Timeline timeline = trace == null ? new Timeline(List.of(), true) : Timeline.of(board, trace);
        if (timeline.entries().isEmpty()) {
            return new CaseView(List.of(), CaseView.aside(whyNoStepper(board) + boards(board)), reads(board));
        }
        return new CaseView(
                timeline.entries().stream().map(Timeline.Entry::at).toList(),
                StepperPanel.of(report, board, timeline),
                CaseView.aside(boards(board)) + reads(board));
    }

    private static String whyNoStepper(BoardReport board) {
        String why = !board.isDrawable()
                ? "The steps cannot be shown, because the board is too large to draw."
                : board.shown().trace() != null
                        ? "There is nothing to step through, because no read of the board was seen."
                        : StepperPanel.whyNoSteps(board.shown());
        return "<p class=\"hint\">" + why + "</p>";
    }

    private static String boards(BoardReport board) {
        if (!board.isDrawable()) {
            return Template.section("The board, as FEN", board.board().toFen());
        }
        String key = MapKey.of(board.map()).entrySet().stream()
                .filter(meaning -> meaning.getKey() != '.')
                .map(meaning -> "<br><b>" + meaning.getKey() + "</b> " + meaning.getValue())
                .collect(Collectors.joining());
        String map = !board.map().isWorthShowing()
                ? ""
                : "<section><h2>Pawn map</h2>" + ReportPicture.map(board.map().rows())
                        + "<p class=\"hint\">One pawn is put on each square in turn. A mark shows where your code then fails:"
                        + key + "</p></section>";
        return "<section><h2>The right walk</h2>" + board.explanation().svg() + "</section>" + map;
    }

    private static String reads(BoardReport board) {
        Trace trace = board.shown().trace();
        return trace == null
                ? ""
                : Template.section(
                        "What it read" + (trace.complete() ? "" : ", as far as the trace goes"),
                        TraceSummary.of(trace, board.board()).stream()
                                .map(TraceSummary.Passage::words)
                                .collect(Collectors.joining("\n")));
    }
}
