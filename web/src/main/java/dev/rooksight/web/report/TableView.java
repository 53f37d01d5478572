package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.report.Table;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.stream.Collectors;

/** The case of any exercise on a page: its values as tables, beside a stepper if there are steps. */
public final class TableView {
    private static final int MAX_SIDE = 12;

    private TableView() {}

    public static CaseView of(Report report) {
        Shown shown = report.shown();
        if (shown == null) {
            return new CaseView(List.of(), "", "");
        }
        String tables = tables(report, shown);
        Steps steps = shown.steps();
        if (steps == null) {
            return new CaseView(
                    List.of(),
                    CaseView.aside(tables + "<p class=\"hint\">" + Stepper.whyNone(shown, Wording.INPUT) + "</p>"),
                    "");
        }
        List<Steps.Step> all = steps.withinLimit();
        boolean isWhole = steps.complete() && all.size() == steps.all().size();
        List<Location> visited = Lists.map(all, Steps.Step::at);
        // Where it stops, as far as the steps show that.
        int deciding = report.blamed().map(visited::lastIndexOf).orElse(all.size() - 1);
        boolean hangs = report.verdict() == Verdict.TIMEOUT;
        String why = hangs
                ? " It is stuck in this loop."
                : shown.reply().isCrash() ? " It crashes here." : " This is its last step.";
        Stepper stepper = new Stepper();
        VariablesPanel variables = new VariablesPanel(true);
        for (int index = 0; index < all.size(); index++) {
            boolean decides =
                    index == deciding && (isWhole || (hangs && report.blamed().isPresent()));
            String words = Sentences.subject(List.of(visited.get(index))) + " runs." + (decides ? why : "")
                    + (index == all.size() - 1 && !isWhole ? Stepper.CUT_OFF : "");
            stepper.add("walk", decides, visited.get(index), "", words, variables.next(all.get(index)));
        }
        return new CaseView(visited, stepper.html(tables, Stepper.VALUES_NOTE), "");
    }

    private static String tables(Report report, Shown shown) {
        String figures = Table.all(report.exercise().signature(), shown.trial()).stream()
                .map(table -> "<figure><figcaption>" + escape(table.title()) + "</figcaption>"
                        + cells(table.cells(MAX_SIDE)) + "</figure>")
                .collect(Collectors.joining());
        return "<section class=\"case\"><h2>" + ReportText.title(shown, Wording.INPUT)
                + "</h2><div class=\"figures\" tabindex=\"0\">" + figures + "</div></section>";
    }

    /** Nothing if there are no rows. */
    static String cells(List<List<Table.Cell>> rows) {
        StringBuilder html = new StringBuilder();
        for (List<Table.Cell> row : rows) {
            html.append(row.isEmpty() ? "<tr><td class=\"empty\">empty" : "<tr>");
            row.forEach(cell -> html.append(cell.isMarked() ? "<td class=\"marked\">" : "<td>")
                    .append(escape(cell.text())));
        }
        return rows.isEmpty() ? "" : "<table class=\"cells\">" + html + "</table>";
    }
}
