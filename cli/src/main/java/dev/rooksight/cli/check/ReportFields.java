package dev.rooksight.cli.check;

import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Trace;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A report as the fields of JSON and CSV. Programs rely on these: add to the end, and change none. */
public final class ReportFields {
    private ReportFields() {}

    /** Each is a string, an integer, a list, or null where it does not apply. */
    static Map<String, @Nullable Object> json(String name, Report report) {
        BoardReport shown = report.shown();
        Trace trace = shown == null ? null : shown.trace();
        Map<String, @Nullable Object> fields = common(name, report);
        fields.put("map", shown == null || shown.map().isEmpty() ? null : shown.map());
        fields.put(
                "trace",
                trace == null
                        ? null
                        : trace.reads().stream().map(ReportFields::read).toList());
        addLocated(report, fields);
        return fields;
    }

    /** The map, the trace and the fix do not fit a cell. */
    static Map<String, @Nullable Object> csv(String name, Report report) {
        Map<String, @Nullable Object> fields = common(name, report);
        addLocated(report, fields);
        fields.remove("fix");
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
        BoardReport shown = report.shown();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("file", name);
        fields.put("verdict", report.verdict().toString());
        fields.put("boards", report.boards());
        fields.put("fen", shown == null ? null : shown.board().toFen());
        fields.put("expected", shown == null ? null : shown.expected());
        fields.put("actual", shown == null ? null : shown.reply().answer());
        fields.put("mistake", report.mistakes().size() == 1 ? report.mistakes().get(0) : null);
        fields.put(
                "directions",
                report.directions().isEmpty()
                        ? null
                        : report.directions().stream().map(Object::toString).toList());
        fields.put("message", Sentences.message(report));
        fields.put("mistakes", report.mistakes());
        fields.put("examples", report.examples());
        fields.put("line", report.line() == 0 ? null : report.line());
        return fields;
    }

    private static Map<String, @Nullable Object> read(Trace.Read read) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("line", read.line() == 0 ? null : read.line());
        fields.put("row", read.row());
        fields.put("column", read.column());
        return fields;
    }
}
