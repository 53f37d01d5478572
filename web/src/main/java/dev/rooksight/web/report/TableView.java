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
import dev.rooksight.web.report.Stepper.Deciding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
        VariablesPanel variables = new VariablesPanel(all, true);
        List<Stepper.Stop> stops = new ArrayList<>();
        for (Steps.Step step : all) {
            String words = Sentences.subject(List.of(step.at())) + " runs.";
            stops.add(new Stepper.Stop("walk", step.at(), step, "", words, variables.next(step)));
        }
        Stepper stepper = new Stepper(report, stops, deciding(report, shown, visited, isWhole), isWhole);
        return new CaseView(visited, stepper.html(tables, Stepper.VALUES_NOTE), "");
    }

    /** Where it stops, as far as the steps show that. */
    private static @Nullable Deciding deciding(Report report, Shown shown, List<Location> visited, boolean isWhole) {
        int index = report.blamed().map(visited::lastIndexOf).orElse(visited.size() - 1);
        boolean hangs = report.verdict() == Verdict.TIMEOUT;
        boolean isSeen = isWhole || (hangs && report.blamed().isPresent());
        String why = hangs ? Stepper.HANGS : shown.reply().isCrash() ? Stepper.CRASHES : Stepper.ENDS;
        return index >= 0 && isSeen ? new Deciding(index, why) : null;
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
