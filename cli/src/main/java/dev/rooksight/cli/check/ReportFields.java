package dev.rooksight.cli.check;

import dev.rooksight.Direction;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps;
import dev.rooksight.check.solution.Trace;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A report as the fields of JSON and CSV. Programs rely on these: add to the end, and change none. */
public final class ReportFields {
    private static final int MAX_READS = 1000;

    private ReportFields() {}

    /** Each is a string, an integer, a value, a list, or null where it does not apply. */
    static Map<String, @Nullable Object> json(String name, Report report) {
        Shown shown = report.shown();
        Trace trace = shown == null ? null : shown.trace();
        Map<String, @Nullable Object> fields = common(name, report);
        fields.put(
                "map",
                BoardReport.in(report)
                        .map(board -> board.map().rows())
                        .filter(rows -> !rows.isEmpty())
                        .orElse(null));
        fields.put(
                "trace",
                trace == null
                        ? null
                        : trace.first(MAX_READS).stream()
                                .map(ReportFields::read)
                                .toList());
        addLocated(report, fields);
        addLineHelper(report, fields);
        Steps steps = shown == null ? null : shown.steps();
        fields.put(
                "steps",
                steps == null
                        ? null
                        : steps.withinLimit().stream().map(ReportFields::step).toList());
        fields.put("exercise", report.exercise().name());
        fields.put(
                "input",
                shown == null
                        ? null
                        : shown.trial().input().byName(report.exercise().signature()));
        return fields;
    }

    /** The map, the trace, the fix and the steps do not fit a cell. */
    static Map<String, @Nullable Object> csv(String name, Report report) {
        Map<String, @Nullable Object> fields = common(name, report);
        addLocated(report, fields);
        fields.remove("fix");
        addLineHelper(report, fields);
        Shown shown = report.shown();
        fields.put("exercise", report.exercise().name());
        // A board is in its own column already.
        fields.put(
                "input",
                shown == null || fields.get("fen") != null
                        ? null
                        : shown.trial().input().toJson(report.exercise().signature()));
        return fields;
    }

    /** The fields of the search for the faulty lines, which a mark has too. The report is null if there is none. */
    public static void addLocated(@Nullable Report report, Map<String, @Nullable Object> fields) {
        Optional<SearchResult.Located> located = report == null ? Optional.empty() : report.located();
        fields.put("located", located.map(SearchResult.Located::lines).orElse(null));
        fields.put(
                "helper",
                located.map(SearchResult.Located::file)
                        .filter(file -> !file.isEmpty())
                        .orElse(null));
        fields.put("fix", located.map(SearchResult.Located::fix).orElse(null));
    }

    private static Map<String, @Nullable Object> common(String name, Report report) {
        Shown shown = report.shown();
        List<Direction> directions = RookCause.directionsIn(report);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", name);
        fields.put("verdict", report.verdict().toString());
        fields.put("boards", report.cases());
        fields.put(
                "fen",
                BoardReport.in(report).map(board -> board.board().toFen()).orElse(null));
        fields.put("expected", shown == null ? null : shown.trial().expected());
        fields.put("actual", shown == null ? null : shown.reply().answer());
        fields.put("mistake", report.mistakes().size() == 1 ? report.mistakes().get(0) : null);
        fields.put(
                "directions",
                directions.isEmpty()
                        ? null
                        : directions.stream().map(Object::toString).toList());
        fields.put("message", Sentences.message(report));
        fields.put("mistakes", report.mistakes());
        fields.put("examples", report.examples());
        fields.put("line", report.blamed().map(Location::line).orElse(null));
        return fields;
    }

    private static void addLineHelper(Report report, Map<String, @Nullable Object> fields) {
        fields.put(
                "line_helper",
                report.blamed().filter(at -> !at.isOwn()).map(Location::file).orElse(null));
    }

    private static Map<String, @Nullable Object> step(Steps.Step step) {
        Map<String, @Nullable Object> fields = location(step.at());
        fields.put("values", step.values());
        return fields;
    }

    private static Map<String, @Nullable Object> location(Location at) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("line", at.isKnown() ? at.line() : null);
        if (!at.isOwn()) {
            fields.put("helper", at.file());
        }
        return fields;
    }

    private static Map<String, @Nullable Object> read(Trace.Read read) {
        Map<String, @Nullable Object> fields = location(read.at());
        fields.put("row", read.row());
        fields.put("column", read.column());
        return fields;
    }
}
