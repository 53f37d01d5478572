package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.report.Table;
import dev.rooksight.check.solution.ArrayText;
import dev.rooksight.check.solution.Steps.Step;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The variables of each step of one run, in turn, with their changes marked. */
public final class VariablesPanel {
    private final boolean drawsArrays;
    private final CallStack calls;

    /** @param drawsArrays whether an array is drawn as cells, and not as a line of text */
    public VariablesPanel(List<Step> steps, boolean drawsArrays) {
        this.drawsArrays = drawsArrays;
        calls = new CallStack(steps);
    }

    /** Some steps are left out before the next one. */
    public void skip() {
        calls.skip();
    }

    /** A value has changed if it differs from that of the last step of the same call. */
    public String next(Step step) {
        Map<String, String> before =
                Objects.requireNonNullElse(calls.advance(step), step).values();
        StringBuilder html = new StringBuilder("<dl data-call=\"" + escape(calls.describe()) + "\">");
        step.values().forEach((name, value) -> {
            String cells = drawsArrays ? cells(value, before.getOrDefault(name, "")) : "";
            String classes =
                    ((cells.isEmpty() ? "" : "array") + (value.equals(before.get(name)) ? "" : " changed")).strip();
            html.append(classes.isEmpty() ? "<div>" : "<div class=\"" + classes + "\">")
                    .append("<dt>" + escape(name) + "<dd>" + (cells.isEmpty() ? escape(value) : cells) + "</div>");
        });
        return html + "</dl>";
    }

    private static String cells(String value, String before) {
        List<List<String>> rows = ArrayText.rows(value);
        List<List<String>> old = ArrayText.rows(before);
        return TableView.cells(Lists.lazy(
                rows.size(),
                row -> Lists.lazy(rows.get(row).size(), column -> {
                    String text = rows.get(row).get(column);
                    boolean isSame = row < old.size()
                            && column < old.get(row).size()
                            && text.equals(old.get(row).get(column));
                    return new Table.Cell(text, !isSame);
                })));
    }
}
