package dev.rooksight.web;

import dev.rooksight.check.finding.Report;
import dev.rooksight.web.report.ReportPage;
import dev.rooksight.web.report.TableView;
import dev.rooksight.web.rook.BoardView;

/** One report's part of a page, in its exercise's own pictures if that has any. */
public final class Article {
    private Article() {}

    /** The index is its place among the reports of the page. */
    public static String of(int index, String name, Report report) {
        return ReportPage.article(index, name, report, BoardView.of(report).orElseGet(() -> TableView.of(report)));
    }
}
