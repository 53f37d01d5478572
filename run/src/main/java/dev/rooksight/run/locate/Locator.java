package dev.rooksight.run.locate;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.edit.Edits;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.FileNames;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.ParsedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides whether a report calls for a search for the faulty lines, and adds what the search finds to it. */
public final class Locator {
    /** A usual solution is about this long. A longer one gets fewer edits, as each takes longer to build. */
    private static final int USUAL_LENGTH = 1500;

    private static final int MIN_EDITS = 150;

    private Locator() {}

    /** The paths are the solution's file, and then its helpers. */
    public static Report locate(Setup setup, Checker checker, List<Path> paths, Report report, boolean withFix)
            throws IOException {
        BoardReport shown = report.shown();
        if (shown == null || report.verdict() == Verdict.PASS || report.isStarter()) {
            return report;
        }
        List<Source> files = read(setup, paths);
        // The file may have been saved since it was checked.
        if (!files.get(0).text().lines().toList().equals(report.code().lines())) {
            return report;
        }
        long length = files.stream()
                .mapToLong(
                        file -> new Code(file.text(), setup.language().syntax().notCode())
                                .bare()
                                .replaceAll("\\s+", " ")
                                .length())
                .sum();
        int budget = (int) (setup.language().maxCandidates() * (long) USUAL_LENGTH / Math.max(USUAL_LENGTH, length));
        if (budget < MIN_EDITS || files.stream().anyMatch(file -> file.text().length() > 100 * USUAL_LENGTH)) {
            return report.with(new SearchResult.TooLong());
        }
        List<Edit> edits = Edits.of(
                files.stream()
                        .map(file -> new ParsedFile(file, setup.language().syntax()))
                        .toList(),
                setup.method());
        Optional<Edit> fix = edits.isEmpty()
                ? Optional.empty()
                : new Search(setup, checker, files, budget)
                        .run(edits, shown.board().toArray());
        return report.with(fix.isPresent() ? located(fix.get(), files, withFix) : new SearchResult.NotLocated());
    }

    /** Another solution beside it is no helper, even if it has a class of the same name. */
    private static List<Source> read(Setup setup, List<Path> paths) {
        List<Source> files = new ArrayList<>(paths.stream()
                .map(path -> new Source(path.toAbsolutePath(), Source.textOf(path)))
                .toList());
        Predicate<Source> solves = file -> setup.language().defines(file.text(), setup.method());
        if (solves.test(files.get(0))) {
            files.subList(1, files.size()).removeIf(solves);
        }
        return files;
    }

    private static SearchResult located(Edit fix, List<Source> files, boolean withFix) throws IOException {
        Source file = files.get(fix.file());
        String name = FileNames.within(files.get(0).folder(), file.file());
        String diff = withFix
                ? UnifiedDiff.of(name, file, fix.applyTo(files).get(fix.file()).text())
                : null;
        return new SearchResult.Located(fix.file() == 0 ? "" : name, fix.lines(), fix.onlyAdds(), diff);
    }
}
