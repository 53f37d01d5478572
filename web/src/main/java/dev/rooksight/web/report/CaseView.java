package dev.rooksight.web.report;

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
    public static String aside(String html) {
        return "<div class=\"aside\">" + html + "</div>";
    }
}
