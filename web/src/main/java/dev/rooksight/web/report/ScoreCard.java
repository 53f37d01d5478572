package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A student's mark, to go before their report.
 *
 * @param noun what an input is called
 * @param note may be empty
 */
public record ScoreCard(String heading, String nextStep, List<Part> parts, String noun, String note) {
    /**
     * One group.
     *
     * @param earned such as "0 of 20"
     * @param failure an input that it fails and what came of that, or nothing
     */
    public record Part(String name, String description, boolean passed, String earned, String input, String failure) {}

    public String html() {
        String rows = parts.stream()
                .map(part -> "<tr class=\"" + (part.passed ? "pass" : "fail") + "\"><th>" + escape(part.name) + "<td>"
                        + escape(part.description) + "<td>" + escape(part.earned) + "\n")
                .collect(Collectors.joining());
        String failures = parts.stream()
                .filter(part -> !part.input.isEmpty())
                .map(part -> "<figure><figcaption><b>" + escape(part.name) + "</b>: " + escape(part.failure)
                        + "</figcaption><pre>" + escape(part.input) + "</pre></figure>\n")
                .collect(Collectors.joining());
        String groups = parts.isEmpty()
                ? ""
                : Template.fill("report-groups.html", Map.of("rows", rows, "failures", failures, "noun", noun));
        return Template.fill(
                "report-score.html",
                Map.of("heading", escape(heading), "next", escape(nextStep), "groups", groups, "note", escape(note)));
    }
}
