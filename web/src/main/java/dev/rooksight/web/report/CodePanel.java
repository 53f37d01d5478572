package dev.rooksight.web.report;

import static dev.rooksight.web.report.Template.escape;

import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The user's files on a report's page, with the blamed and the located lines marked. */
final class CodePanel {
    private CodePanel() {}

    /** The solution's own file, and then each helper that the report or one of these places is in. Nothing for a command. */
    static String of(Report report, Stream<Location> visited) {
        Optional<Location> blamed = report.quoted();
        List<Location> located =
                report.located().map(SearchResult.Located::changed).orElse(List.of());
        List<Location> aboveGaps = report.located().stream()
                .flatMap(found -> found.missingLines().stream()
                        .map(gap -> found.locations(gap).get(0)))
                .toList();
        String listings = Stream.of(
                        Stream.of(Location.of(1)), blamed.stream(), located.stream(), aboveGaps.stream(), visited)
                .flatMap(locations -> locations)
                .map(Location::file)
                .distinct()
                .filter(file -> !report.code().lines(file).isEmpty())
                .map(file -> listing(file, report.code().lines(file), blamed, located, aboveGaps))
                .collect(Collectors.joining());
        String blame = switch (report.verdict()) {
            case CRASH -> "crashes here";
            case TIMEOUT -> "stuck here";
            case PASS, WRONG -> "the line that the report names";
            case UNRUNNABLE -> "the error";
        };
        String key = (located.isEmpty() ? "" : "<span class=\"faulty\">a small change here makes it pass</span> ")
                + (aboveGaps.isEmpty() ? "" : "<span class=\"missing\">a line is missing here</span> ")
                + (blamed.isEmpty() ? "" : "<span class=\"blame\">" + blame + "</span> ");
        return listings.isEmpty() ? "" : Template.fill("report-code.html", Map.of("key", key, "listings", listings));
    }

    /** How a step names its line. */
    static String id(Location at) {
        return at.line() + ":" + escape(at.file());
    }

    private static String listing(
            String file,
            List<String> lines,
            Optional<Location> blamed,
            List<Location> located,
            List<Location> aboveGaps) {
        StringBuilder html = new StringBuilder("<h2>" + (file.isEmpty() ? "Your code" : escape(file))
                + "</h2><ol data-file=\"" + escape(file) + "\">\n");
        for (int line = 1; line <= lines.size(); line++) {
            Location at = new Location(file, line);
            String classes = ((blamed.equals(Optional.of(at)) ? "blamed " : "")
                            + (located.contains(at) ? "located " : "")
                            + (aboveGaps.contains(at) ? "above-gap" : ""))
                    .strip();
            html.append(classes.isEmpty() ? "<li>" : "<li class=\"" + classes + "\">");
            html.append(escape(lines.get(line - 1))).append("</li>\n");
        }
        return html + "</ol>";
    }
}
