package dev.rooksight.check.report;

import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.SourceCode;
import java.util.List;

/** How a report in text shows its one case. An exercise draws it in its own way by making a finding that is one of these. */
public interface CasePanels extends Finding.Picture {
    static CasePanels of(Report report, Shown shown) {
        return report.all(CasePanels.class)
                .findFirst()
                .orElseGet(
                        () -> new TablePanels(shown, Table.all(report.exercise().signature(), shown.trial())));
    }

    /** All that there is to draw. */
    List<String> whole(boolean colour);

    /** The fullest picture that has at most so many lines, or else a few words. */
    List<String> within(int room, boolean colour);

    /** Whether it is small enough to be shown as code. */
    boolean isDrawable();

    /** What the solution read of it, if that was traced, and with or without the lines that did so. */
    default List<String> reads(SourceCode code, boolean quoted) {
        return List.of();
    }
}
