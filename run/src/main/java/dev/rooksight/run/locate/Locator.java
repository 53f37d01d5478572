package dev.rooksight.run.locate;

import dev.rooksight.check.diagnose.Checker;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.finding.SearchResult.Fault;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.edit.Edit;
import dev.rooksight.run.language.HelperFiles;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.process.Deadline;
import dev.rooksight.run.process.Limits;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.syntax.OutsideNames;
import dev.rooksight.run.syntax.ParsedFile;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Decides whether a solution may be searched for its faulty lines, and keeps the search within its limits. */
public final class Locator {
    /** A usual solution is about this long. A longer one gets fewer edits, as each takes longer to build. */
    private static final int USUAL_LENGTH = 1500;

    private static final int MIN_EDITS = 150;

    /** With the usual timeout, on cores of its own. The count of edits ends nearly every search long before. */
    private static final Duration TIME = Duration.ofSeconds(11);

    private final Setup setup;
    private final Checker checker;
    private final boolean runsAnyCode;
    private final OperatorSet operators;
    private final SearchListener listener;

    /** The solution's files, and as much of the fix as the failing input needs. The search sets them once it has a fix. */
    private List<Source> searched = List.of();

    private Edit needed = Edit.NOTHING;

    /** @param runsAnyCode whether there is a sandbox, or the user has chosen to do without */
    public Locator(Setup setup, Checker checker, boolean runsAnyCode, OperatorSet operators, SearchListener listener) {
        this.setup = setup;
        this.checker = checker;
        this.runsAnyCode = runsAnyCode;
        this.operators = operators;
        this.listener = listener;
    }

    public static boolean isWanted(Report report) {
        return report.shown() != null && report.verdict() != Verdict.PASS && !report.isStarter();
    }

    /** The caller must then cancel the setup's workspaces. */
    public SearchResult locate(Report report, boolean withFix) throws IOException {
        double scale = Limits.scale(setup.timeout()) * (setup.threads() == 1 ? 3 : 1);
        Duration limit = Duration.ofMillis((long) (scale * TIME.toMillis()));
        SearchResult result = Deadline.within(limit, setup.workspaces(), () -> search(report, withFix))
                .orElse(new SearchResult.OutOfTime());
        // This comes after the deadline, so that a page names the same lines as any other report.
        return result instanceof SearchResult.Located located
                ? WrongStep.of(setup, report, located, needed, searched)
                        .map(located::withWrongStep)
                        .orElse(located)
                : result;
    }

    private SearchResult search(Report report, boolean withFix) throws IOException {
        Language language = setup.language();
        List<ParsedFile> all =
                HelperFiles.parsedWith(setup.own().solution(), language).orElse(null);
        if (all == null) {
            return new SearchResult.TooLong();
        }
        List<ParsedFile> parsed = withoutOtherSolutions(all);
        List<Source> files = sources(parsed);
        int budget = budget(files);
        if (budget < MIN_EDITS) {
            return new SearchResult.TooLong();
        }
        Optional<OutsideNames.Use> outside =
                runsAnyCode ? Optional.empty() : OutsideNames.first(all, language.harmlessNames());
        if (outside.isPresent()) {
            OutsideNames.Use use = outside.get();
            return new SearchResult.NeedsSandbox(
                    new Location(helperName(sources(all), use.file()), use.line()), use.name());
        }
        List<Edit> edits = edits(parsed, report, budget);
        if (edits.isEmpty()) {
            return new SearchResult.NotLocated();
        }
        Screener screener = new Screener(setup, files, SampleChoice.of(setup, files, budget), listener);
        Optional<Edit> fix = new Search(screener, new Confirmation(setup, checker, files, screener)).run(edits);
        fix.ifPresent(listener::confirmed);
        return fix.isPresent() ? located(fix.get(), screener, files, withFix) : new SearchResult.NotLocated();
    }

    /** If the report names no line, and many edits will never be tried, their order is worth some more runs. */
    private List<Edit> edits(List<ParsedFile> files, Report report, int budget) throws IOException {
        SuspectLines named = SuspectLines.of(report);
        List<Edit> edits = edits(files, named, budget);
        boolean hasSteps = setup.language().tracing() == Tracing.STEPS;
        return named.lines().isEmpty() && edits.size() > budget && hasSteps
                ? edits(files, SuspectLines.runByFailureAlone(setup, sources(files), report), budget)
                : edits;
    }

    private List<Edit> edits(List<ParsedFile> files, SuspectLines suspects, int budget) {
        List<Set<Integer>> lines = IntStream.range(0, files.size())
                .mapToObj(file -> suspects.in(helperName(sources(files), file)))
                .toList();
        return operators.edits(files, setup.method(), budget, lines::get);
    }

    /** Another solution beside it is no helper, even if it has a class of the same name. */
    private List<ParsedFile> withoutOtherSolutions(List<ParsedFile> all) {
        List<ParsedFile> files = new ArrayList<>(all);
        Predicate<ParsedFile> solves =
                file -> setup.language().defines(file.source().text(), setup.method());
        if (solves.test(files.get(0))) {
            files.subList(1, files.size()).removeIf(solves);
        }
        return files;
    }

    /** How many edits may be screened. */
    private int budget(List<Source> files) {
        long length = files.stream()
                .map(file -> setup.language().code(file.text()))
                .mapToLong(code -> code.bare().replaceAll("\\s+", " ").length())
                .sum();
        return (int) (setup.language().maxCandidates() * (long) USUAL_LENGTH / Math.max(USUAL_LENGTH, length));
    }

    private static List<Source> sources(List<ParsedFile> files) {
        return files.stream().map(ParsedFile::source).toList();
    }

    /** Empty for the solution's own file. */
    private static String helperName(List<Source> files, int index) {
        return index == 0 ? "" : HelperFiles.nameOf(files.get(index).file(), files.get(0));
    }

    private SearchResult located(Edit fix, Screener screener, List<Source> files, boolean withFix) throws IOException {
        Source file = files.get(fix.file());
        String diff = withFix
                ? UnifiedDiff.of(
                        HelperFiles.nameOf(file.file(), files.get(0)),
                        file,
                        fix.applyTo(files).get(fix.file()).text())
                : null;
        List<Fault> faults = fix.split().stream()
                .map(Locator::fault)
                .distinct()
                .sorted(Comparator.comparing(each -> each.lines().get(0)))
                .toList();
        Optional<Edit> shown = faults.size() < 2
                ? Optional.empty()
                : fix.split().stream().filter(screener::fixesFailingInput).findFirst();
        searched = files;
        needed = shown.orElse(fix);
        return new SearchResult.Located(
                helperName(files, fix.file()), faults, shown.map(Locator::fault).orElse(null), diff, null);
    }

    private static Fault fault(Edit part) {
        return part.gap().map(lines -> new Fault(lines, true)).orElse(new Fault(part.lines(), false));
    }
}
