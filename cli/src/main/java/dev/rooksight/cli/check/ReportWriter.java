package dev.rooksight.cli.check;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.report.ReportText;
import dev.rooksight.check.report.ShortReport;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.cli.io.Csv;
import dev.rooksight.cli.io.Failure;
import dev.rooksight.cli.io.Json;
import dev.rooksight.cli.io.Output;
import dev.rooksight.web.Article;
import dev.rooksight.web.report.ReportPage;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** Writes the reports of one run of {@code check}, each as soon as its format allows. */
final class ReportWriter {
    enum Format {
        TEXT,
        JSON,
        CSV,
        HTML,
        JUNIT;

        static Format of(String extension) {
            return switch (extension) {
                case "csv" -> CSV;
                case "html", "htm" -> HTML;
                case "json", "jsonl", "ndjson" -> JSON;
                case "xml" -> JUNIT;
                default -> {
                    if (extension.matches(
                            "pdf|docx?|od[ts]|rtf|xlsx?|pptx?|png|jpe?g|gif|webp|svg|zip|gz|ya?ml|tsv|tex|ipynb")) {
                        throw new Failure(
                                "-o: check does not write ." + extension + ", only .txt, .html, .json, .csv and .xml. "
                                        + "For a PDF or a picture, write the .html and print it from a browser");
                    }
                    yield TEXT;
                }
            };
        }
    }

    private final Format format;
    private final boolean verbose;

    private final Output out;
    private final JunitXml junit = new JunitXml();
    private final String title;
    private final List<String> names;
    private int written;
    private boolean previewed;

    /**
     * @param verbose whether text has the whole report
     * @param title what was asked for
     * @param names the solutions that were found there
     */
    ReportWriter(Format format, boolean verbose, Output out, String title, List<String> names) {
        this.verbose = verbose;

        this.title = title;
        this.names = names;
        this.format = format;
        this.out = out;
    }

    /**
     * Shows a report whose search for the faulty lines is still to come, where the format lets that be added later.
     *
     * @param again opens the output once more, so that a page can be written now and replaced later
     */
    void preview(String name, Report report, Supplier<Output> again) {
        if (format == Format.TEXT) {
            out.print(diagnosis(name, report));
            out.flush();
            previewed = true;
        } else if (format == Format.HTML && out.isFile()) {
            try (Output page = again.get()) {
                page.print(ReportPage.start(title, names) + Article.of(0, name, report) + ReportPage.end("", ""));
                page.commit();
            }
        }
    }

    void write(String name, Report report, Duration time) {
        boolean first = written == 0;
        switch (format) {
            case TEXT ->
                out.print((first ? "" : "\n") + (previewed ? "" : diagnosis(name, report)) + conclusion(name, report));
            case JSON -> Json.fields(out, ReportFields.json(name, report));
            case CSV -> Csv.write(out, ReportFields.csv(name, report), first);
            case HTML -> out.print((first ? ReportPage.start(title, names) : "") + Article.of(written, name, report));
            case JUNIT -> junit.add(name, report, time);
        }
        written++;
        out.flush();
    }

    private String diagnosis(String name, Report report) {
        return ReportText.text(
                verbose
                        ? ReportText.diagnosis(name, report, out.hasColour())
                        : new ShortReport(name, report, out.hasColour()).diagnosis());
    }

    private String conclusion(String name, Report report) {
        return ReportText.text(
                verbose
                        ? ReportText.conclusion(report, out.hasColour())
                        : new ShortReport(name, report, out.hasColour()).conclusion());
    }

    /** @param ending for the formats that people read */
    void finish(Ending ending) {
        switch (format) {
            case TEXT -> out.print(ending.text().isEmpty() ? "" : "\n" + PlainText.printable(ending.words()) + "\n");
            case HTML -> out.print(ReportPage.end(ending.title(), ending.text()));
            case JUNIT -> junit.write(out);
            case JSON, CSV -> {}
        }
        out.commit();
    }
}
