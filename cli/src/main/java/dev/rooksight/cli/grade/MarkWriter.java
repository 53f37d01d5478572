package dev.rooksight.cli.grade;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.exercise.Group;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.check.ReportFields;
import dev.rooksight.cli.check.Summary;
import dev.rooksight.cli.io.Csv;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Json;
import dev.rooksight.cli.io.Output;
import dev.rooksight.grade.Mark;
import dev.rooksight.grade.NoteSentences;
import dev.rooksight.grade.download.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes the marks of {@code grade}, each as it comes. Programs rely on the fields: add to the end, and change none. */
final class MarkWriter {
    enum Format {
        TEXT,
        JSON,
        CSV,
        GRADESCOPE;

        static Format of(String extension) {
            return switch (extension) {
                case "csv" -> CSV;
                case "json", "jsonl", "ndjson" -> JSON;
                case "", "txt", "text", "md", "log", "out" -> TEXT;
                default ->
                    throw new Failure("cannot tell the format from '." + extension
                            + "': expected .txt, .csv or .json, or else --format. For pages, use --feedback");
            };
        }
    }

    /** Without it, Excel reads a file in the system's old encoding and garbles the names. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Format format;
    private final Output out;
    private final Exercise exercise;
    private final Scale scale;
    private final int nameWidth;
    private boolean first = true;

    MarkWriter(Format format, Output out, List<Student> students, Exercise exercise, Scale scale) {
        this.exercise = exercise;
        this.scale = scale;
        this.format = format;
        this.out = out;
        nameWidth = students.stream()
                .mapToInt(student -> PlainText.width(oneLine(student.name())))
                .reduce("student".length(), Math::max);
    }

    void write(Mark mark) {
        switch (format) {
            case TEXT -> {
                out.print(first ? row("student", "score", "verdict", Group::toString, "why") : "");
                Function<Group, String> passed = group -> mark.groups().contains(group) ? "yes" : "-";
                out.print(row(
                        mark.student().name(),
                        String.valueOf(mark.score()),
                        mark.verdict(),
                        passed,
                        mark.withoutPaths(why(mark))));
            }
            case JSON -> Json.fields(out, fields(mark, true));
            case CSV -> {
                out.print(first ? BYTE_ORDER_MARK : "");
                Csv.write(out, fields(mark, false), first);
            }
            case GRADESCOPE -> Json.fields(out, gradescope(mark));
        }
        first = false;
        out.flush();
    }

    private String row(String student, String score, String verdict, Function<Group, String> cell, String why) {
        String groups = exercise.groups().stream()
                .map(group -> pad(cell.apply(group), group.toString().length()))
                .collect(Collectors.joining(" "));
        return String.format(
                                Locale.ROOT,
                                "%s  %5s  %-10s  %s  %s",
                                pad(oneLine(student), nameWidth),
                                score,
                                verdict,
                                groups,
                                oneLine(why))
                        .stripTrailing()
                + "\n";
    }

    private static String why(Mark mark) {
        Report report = mark.report();
        if (mark.needsReview()) {
            return "REVIEW: " + whyReview(mark);
        } else if (report == null || report.verdict() == Verdict.PASS) {
            return NoteSentences.FOR_TEACHER.of(mark.notes());
        } else if (report.isStarter()) {
            return Summary.STARTER;
        }
        String why = mark.mistakes().isEmpty()
                ? PlainText.shorten(
                        oneLine(mark.withoutPaths(report.findings().stream()
                                .filter(finding -> finding instanceof Outcome || finding instanceof Cause)
                                .map(finding -> Sentences.of(finding, report.wording()))
                                .collect(Collectors.joining(" ")))),
                        80)
                : String.join(", ", mark.mistakes());
        return why
                + report.located()
                        .map(located -> " (" + Sentences.of(located, report.wording()) + ")")
                        .orElse("") + " " + NoteSentences.FOR_TEACHER.of(mark.notes());
    }

    /** What kept a solution from running is in its report. */
    static String whyReview(Mark mark) {
        Report report = mark.report();
        return report != null && report.problem().isPresent()
                ? mark.message()
                : mark.withoutPaths(NoteSentences.FOR_TEACHER.of(mark.reasonsToReview()));
    }

    private static String oneLine(String text) {
        return PlainText.printable(text).replaceAll("[\n\t]", " ");
    }

    private static String pad(String text, int columns) {
        return text + " ".repeat(columns - PlainText.width(text));
    }

    private Map<String, @Nullable Object> fields(Mark mark, boolean nested) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("student", mark.student().name());
        fields.put("file", mark.file());
        fields.put("verdict", mark.verdict());
        fields.put("score", mark.score());
        Map<String, @Nullable Object> groups = nested ? new LinkedHashMap<>() : fields;
        for (Group group : exercise.groups()) {
            groups.put(group.toString(), mark.groups().contains(group));
        }
        if (nested) {
            fields.put("groups", groups);
        }
        fields.put("mistakes", mark.mistakes());
        fields.put("message", mark.message());
        ReportFields.addLocated(mark.report(), fields);
        if (!nested) {
            fields.remove("fix");
        }
        fields.put("id", mark.student().id().orElse(null));
        fields.put("review", mark.needsReview());
        return fields;
    }

    private Map<String, @Nullable Object> gradescope(Mark mark) {
        Feedback feedback = new Feedback(mark, true, exercise, scale);
        List<Object> tests = new ArrayList<>();
        for (Group group : exercise.groups()) {
            boolean passed = mark.groups().contains(group);
            Map<String, Object> test = new LinkedHashMap<>();
            test.put("name", group.toString());
            test.put("score", passed ? scale.points(group) : BigDecimal.ZERO);
            test.put("max_score", scale.points(group));
            test.put("output", feedback.describe(group));
            test.put("output_format", "text");
            tests.add(test);
        }

        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("score", mark.score());
        fields.put("output", feedback.advice() + "\n" + feedback.reportText());
        // The report holds the student's own code, which must not be taken for markup.
        fields.put("output_format", "text");
        fields.put("tests", tests);
        return fields;
    }
}
