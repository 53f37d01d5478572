package dev.rooksight.check.rook.finding;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.CasePanels;
import dev.rooksight.check.report.Excerpt;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The board that a report shows, with what is needed to draw it. */
public record BoardReport(Shown shown, Board board, Rules rules, PawnMap map) implements CasePanels {
    public static Optional<BoardReport> in(Report report) {
        return report.all(BoardReport.class).findFirst();
    }

    /** The right walk. */
    public Explanation explanation() {
        return Explanation.of(board, rules);
    }

    @Override
    public boolean isDrawable() {
        return explanation().isDrawable();
    }

    @Override
    public List<String> whole(boolean colour) {
        return BoardPanels.withMap(this, colour);
    }

    @Override
    public List<String> within(int room, boolean colour) {
        List<String> printed = ReportText.printed(shown, BoardPanels.SIDE_WIDTH);
        return Stream.of(printed, List.<String>of())
                .flatMap(side -> Stream.of(false, true)
                        .flatMap(folded -> BoardPanels.compact(this, folded, side, colour).stream()))
                .filter(lines -> lines.size() <= room)
                .findFirst()
                .orElseGet(() -> BoardPanels.inWords(this));
    }

    @Override
    public List<String> reads(SourceCode code, boolean quoted) {
        Trace trace = shown.trace();
        if (trace == null || trace.reads().isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add(trace.complete() ? "What it read:" : "What it read, as far as the trace goes:");
        for (TraceSummary.Passage passage : TraceSummary.of(trace, board)) {
            lines.addAll(PlainText.hanging("  ", "    ", PlainText.wrap(passage.words(), Excerpt.WIDTH - 4)));
            lines.addAll(quoted ? Excerpt.of(passage.at(), code) : List.of());
        }
        return lines;
    }
}
