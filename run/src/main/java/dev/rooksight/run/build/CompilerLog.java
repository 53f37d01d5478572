package dev.rooksight.run.build;

import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.source.WorkLimit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the errors and warnings in what a compiler printed. */
public final class CompilerLog {
    public static final int MAX_SHOWN = 10;
    public static final Comparator<Diagnostic> BY_PLACE = Comparator.comparing(CompilerLog::placeOf);

    private CompilerLog() {}

    /** The form's four groups are the file, the line, any column and the words. */
    public static List<Diagnostic> parse(String log, Pattern form, Predicate<String> isOwnFile) {
        return WorkLimit.matcher(form, log)
                .results()
                .map(found -> new Diagnostic(
                        new Location(
                                isOwnFile.test(found.group(1))
                                        ? ""
                                        : found.group(1).replaceAll("^.*[/\\\\]", ""),
                                Integer.parseInt(found.group(2))),
                        found.group(3) == null ? 0 : Integer.parseInt(found.group(3)),
                        found.group(4)))
                .distinct()
                .toList();
    }

    /** All that {@link #parse} finds has a place. */
    public static Location placeOf(Diagnostic parsed) {
        return Objects.requireNonNull(parsed.location());
    }

    /** The first few errors; or the start of the log, if it blames no line. */
    public static CheckAbortedException failure(List<Diagnostic> errors, String log, List<Mismatch> mismatches) {
        Stream<Diagnostic> shown = errors.isEmpty()
                ? log.lines().map(line -> new Diagnostic(null, line))
                : errors.stream().sorted(BY_PLACE);
        return new CheckAbortedException(
                new Problem.DoesNotCompile(shown.limit(MAX_SHOWN).toList(), mismatches));
    }
}
