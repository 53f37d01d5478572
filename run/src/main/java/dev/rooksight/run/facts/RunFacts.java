package dev.rooksight.run.facts;

import static dev.rooksight.run.edit.Operator.Stage.VALUE;

import dev.rooksight.check.exercise.Exercise;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.run.edit.Names;
import dev.rooksight.run.language.Language;
import dev.rooksight.run.syntax.ParsedFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to a report what its failing run proves. The run is watched again only where that may tell something. */
public final class RunFacts {
    /** A longer solution would take too long to parse, or too much memory. */
    private static final int MAX_CHARACTERS = 60_000;

    private RunFacts() {}

    /** The solution is null if it could not be built. */
    public static Report addTo(Report report, Language language, @Nullable Solution solution) {
        if (report.verdict() == Verdict.PASS || report.isStarter() || isTooLong(report.code())) {
            return report;
        }
        ParsedCode code = new ParsedCode(report.code(), language.syntax());
        Shown shown = report.shown();
        try {
            List<RunFact> facts = nearestName(report, language, code).stream().toList();
            if (facts.isEmpty() && shown != null && solution != null) {
                facts = of(new WatchedRun(shown, solution.afresh(), code), report.exercise());
            }
            return report.withFacts(facts);
        } catch (ParsedFile.TooDeep e) {
            return report;
        }
    }

    private static boolean isTooLong(SourceCode code) {
        return Stream.concat(Stream.of(code.lines()), code.helpers().values().stream())
                        .flatMap(List::stream)
                        .mapToLong(line -> line.length() + 1L)
                        .sum()
                > MAX_CHARACTERS;
    }

    private static List<RunFact> of(WatchedRun run, Exercise exercise) {
        Stream<Optional<RunFact>> facts = switch (run.reply().kind()) {
            case CRASH, BAD_INDEX -> Stream.of(CrashValues.of(run), MissingResult.behindCrash(run));
            case TIMEOUT -> Stream.of(Hang.of(run));
            case VALUE, OTHER_VALUE -> Stream.of(Printing.of(run, exercise).or(() -> MissingResult.of(run)));
        };
        return Stream.concat(facts, Stream.of(ChangedList.of(run)))
                .flatMap(Optional::stream)
                .toList();
    }

    /** For a crash, or for a compiler's first error. */
    private static Optional<RunFact> nearestName(Report report, Language language, ParsedCode code) {
        Diagnostic error = Stream.concat(
                        report.all(Outcome.Crashed.class).map(Outcome.Crashed::error), report.compileErrors().stream())
                .findFirst()
                .orElse(null);
        if (error == null || error.location() == null) {
            return Optional.empty();
        }
        Location at = error.location();
        return language.unknownName(error.words())
                .flatMap(unknown -> new Names(code.file(at.file()), language.harmlessNames())
                        .nearest(unknown, at.line())
                        .map(nearest -> new RunFact.NearestName(at, unknown, nearest)));
    }
}
