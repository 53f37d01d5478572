package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.solution.Steps.Step;
import java.util.HashMap;
import java.util.Map;

/** The variables of each step of one run, in turn, with their changes marked. */
public final class VariablesPanel {
    private final Map<Integer, Step> lastAtDepth = new HashMap<>();

    /** A value has changed if it differs from that of the last step of the same call. */
    public String next(Step step) {
        lastAtDepth.keySet().removeIf(depth -> depth > step.depth());
        Step last = lastAtDepth.put(step.depth(), step);
        Map<String, String> before =
                last != null && last.function().equals(step.function()) ? last.values() : step.values();
        StringBuilder html = new StringBuilder("<dl data-function=\"" + escape(step.function()) + "\">");
        step.values()
                .forEach((name, value) -> html.append(
                                value.equals(before.get(name)) ? "<div>" : "<div class=\"changed\">")
                        .append("<dt>" + escape(name) + "<dd>" + escape(value) + "</div>"));
        return html + "</dl>";
    }
}
