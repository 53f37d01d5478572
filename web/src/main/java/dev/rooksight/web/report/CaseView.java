package dev.rooksight.web.report;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Location;
import java.util.List;

/**
 * How a report's page draws its one case.
 *
 * @param visited the lines that a stepper goes through
 * @param side HTML for beside the code
 * @param details HTML for under it
 */
public record CaseView(List<Location> visited, String side, String details) {
    /** For any exercise: its input as text, if the report has one. */
    public static CaseView plain(Report report) {
        Shown shown = report.shown();
        return new CaseView(
                List.of(),
                shown == null
                        ? ""
                        : aside(Template.section(
                                "The " + report.wording().noun(),
                                report.wording().spell(shown.trial().input()))),
                "");
    }

    public static String aside(String html) {
        return "<div class=\"aside\">" + html + "</div>";
    }
}
