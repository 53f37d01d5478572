package dev.rooksight.check.report;

import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Lead;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.finding.RunFact;
import dev.rooksight.check.finding.SearchResult;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Verdict;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words for findings. Those for causes, facts and the search have classes of their own, and an exercise has those for its own findings. */
public final class Sentences {
    private static final int MAX_VALUE_COLUMNS = 100;

    private Sentences() {}

    /** What was covered or what is wrong, in whole sentences. */
    public static String message(Report report) {
        return paragraph(spoken(report).map(finding -> of(finding, report.wording())));
    }

    /** For people: the part that is known before any search for the faulty lines, with no tally of the cases or list of errors. */
    public static String diagnosis(Report report) {
        return paragraph(spoken(report)
                .filter(finding -> !(finding instanceof SearchResult || finding instanceof Lead))
                .map(finding -> briefly(finding, report.wording())));
    }

    private static Stream<Finding> spoken(Report report) {
        return report.findings().stream().filter(finding -> !(finding instanceof Finding.Picture));
    }

    /** A compiler's errors are left to an {@link Excerpt}. */
    private static String briefly(Finding finding, Wording wording) {
        if (finding instanceof Outcome.PassedAll) {
            return "Right on every " + wording.noun() + " that was tried.";
        } else if (finding instanceof Outcome.Aborted aborted
                && aborted.problem() instanceof Problem.DoesNotCompile failed) {
            return ("It does not compile. " + advice(failed)).strip();
        }
        return of(finding, wording);
    }

    /** What follows a list of errors starts a line of its own. */
    private static String paragraph(Stream<String> sentences) {
        return sentences
                .reduce((text, next) -> text + (text.contains("\n") ? "\n" : " ") + next)
                .orElse("");
    }

    /** The rest: what that search found, or else the best lead. */
    public static String conclusion(Report report) {
        return Stream.concat(report.all(SearchResult.class), report.all(Lead.class))
                .map(finding -> of(finding, report.wording()))
                .collect(Collectors.joining("\n"));
    }

    /** A sentence on the exercise's examples, or nothing. */
    public static String examples(Report report) {
        Integer passed = report.examples();
        return passed == null || report.shown() == null || report.verdict() == Verdict.PASS
                ? ""
                : report.wording().examples(passed);
    }

    public static String of(Finding finding, Wording wording) {
        if (finding instanceof Finding.Own own) {
            return own.words();
        } else if (finding instanceof Outcome outcome) {
            return outcome(outcome, wording);
        } else if (finding instanceof Cause cause) {
            return CauseSentences.of(cause, wording);
        } else if (finding instanceof RunFact fact) {
            return RunFactSentences.of(fact);
        } else if (finding instanceof SearchResult result) {
            return SearchSentences.of(result, wording.noun());
        } else if (finding instanceof Finding.TaskRule) {
            return wording.rule();
        } else if (finding instanceof Finding.NoSanitizer) {
            return "It was built without the address sanitizer, which does not work on this machine. So a bad index may go unnoticed, and its reads cannot be traced.";
        } else if (finding instanceof Finding.BrokeLineRule) {
            return "A command must print one " + wording.answerNoun()
                    + " for each line of its input, and all else on standard error.";
        } else if (finding instanceof Finding.CompilerWarns warns) {
            return withFullStop("The compiler warns of " + of(warns.warning()));
        } else if (finding instanceof Finding.SeveralMethods several) {
            return choice(several.chosen());

        } else if (finding instanceof Finding.CutShort cut) {
            return "This report was cut short. " + of(cut.problem(), wording.noun());
        } else if (finding instanceof Finding.MethodOption) {
            return "If yours has another name, rename it, or give rook that name with --method. "
                    + "If it is for another exercise, name that with --exercise.";
        } else if (finding instanceof Finding.TimeoutOption) {
            return "A larger --timeout allows more.";
        }
        throw missing(finding);
    }

    /** Such as "Grid.java, line 3: incompatible types". */
    public static String of(Diagnostic diagnostic) {
        Location location = diagnostic.location();
        return (location == null ? "" : of(location) + ": ") + diagnostic.words();
    }

    /** Such as "line 3", or "Grid.java, line 3". */
    public static String of(Location location) {
        return (location.isOwn() ? "" : location.file() + ", ") + "line " + location.line();
    }

    /** Such as "lines 3 and 5 of Grid.java and line 8". */
    public static String of(List<Location> locations) {
        Map<String, List<Integer>> byFile = new LinkedHashMap<>();
        locations.forEach(at ->
                byFile.computeIfAbsent(at.file(), unused -> new ArrayList<>()).add(at.line()));
        return PlainText.list(byFile.entrySet().stream()
                .map(file -> (file.getValue().size() > 1 ? "lines " : "line ")
                        + PlainText.list(file.getValue())
                        + (file.getKey().isEmpty() ? "" : " of " + file.getKey()))
                .toList());
    }

    /** As the subject of a sentence: "Line 3 of Grid.java", or "It" if the line is not known. */
    public static String subject(List<Location> locations) {
        return locations.stream().allMatch(Location::isKnown)
                ? "L" + of(locations).substring(1)
                : "It";
    }

    private static String advice(Problem.DoesNotCompile failed) {
        return failed.mismatches().stream().map(Sentences::of).collect(Collectors.joining("\n"));
    }

    private static String of(Mismatch mismatch) {
        String details = String.join(", ", mismatch.details());
        return switch (mismatch.kind()) {
            case OLD_JAVA ->
                "That needs a newer JDK than this Java " + details + ". LeetCode has 21; JAVA_HOME chooses yours.";
            case OLD_GO -> "LeetCode has Go 1.23, and this is " + details + ".";
            case PYTHON_2 -> "That is Python 2, and it is checked as Python 3.";
            case ABSENT_PACKAGES ->
                "Only the standard library is supplied, and not " + String.join(" or ", mismatch.details()) + ".";
            case ABSENT_IMPORTS ->
                "Only the standard library is supplied, so what is imported on line " + details + " is absent.";
        };
    }

    /** The noun is what an input is called. */
    public static String of(Problem problem, String noun) {
        String errors = problem.errors().stream().map(error -> "\n" + of(error)).collect(Collectors.joining());
        if (problem instanceof Problem.DoesNotCompile failed) {
            return "It does not compile.\n" + (errors + "\n" + advice(failed)).strip();
        } else if (problem instanceof Problem.NoMethod none) {
            return "It has no method " + none.method() + " that takes the " + noun + "." + errors;
        } else if (problem instanceof Problem.WrongSignature wrong) {
            return "Its " + wrong.method() + " cannot be called with " + one(noun) + "."
                    + wrong.errors().stream()
                            .map(found -> "\n  Found:    " + found.words())
                            .collect(Collectors.joining())
                    + "\n  Expected: " + wrong.expected();
        } else if (problem instanceof Problem.BadTaskLine bad) {
            return "The rook: comment on line " + bad.line() + " does not set a task: " + bad.reason() + ".";
        } else if (problem instanceof Problem.NotInstalled absent) {
            return "Checking " + absent.language() + " needs " + absent.program()
                    + ", which was not found. Put it on PATH, or install it with " + absent.installation() + ".";
        } else if (problem instanceof Problem.BrokenToolchain broken) {
            return "Checking " + broken.language() + " needs " + broken.program()
                    + ", which is there but does not run. Install it with " + broken.installation() + "."
                    + (broken.printed().isEmpty() ? "" : "\nIt printed: " + broken.printed());
        } else if (problem instanceof Problem.TooSlow slow) {
            return "It takes more than " + slow.nanosPerInput() / 1e6 + " ms " + one(noun)
                    + ", which is too slow to finish.";
        } else if (problem instanceof Problem.Other other) {
            return other.sentences() + errors;
        }
        throw missing(problem);
    }

    private static String one(String noun) {
        return (noun.matches("[aeiou].*") ? "an " : "a ") + noun;
    }

    private static String outcome(Outcome outcome, Wording wording) {
        if (outcome instanceof Outcome.PassedAll passed) {
            return wording.coverage(passed.cases());
        } else if (outcome instanceof Outcome.PassedOne passed) {
            return "Right on this " + wording.noun() + ": it answered " + passed.answer() + ".";
        } else if (outcome instanceof Outcome.WrongAnswer wrong) {
            String answer = wrong.answer().isEmpty() ? "a blank line" : shortened(wrong.answer());
            return withFullStop("Expected " + shortened(wrong.expected()) + ", but it answered " + answer);
        } else if (outcome instanceof Outcome.Crashed crashed) {
            return withFullStop("Crashed: " + of(crashed.error()));
        } else if (outcome instanceof Outcome.TimedOut timedOut) {
            Location stuckAt = timedOut.stuckAt();
            return withFullStop(
                    "Timed out: " + timedOut.words() + (stuckAt == null ? "" : ", and is stuck on " + of(stuckAt)));

        } else if (outcome instanceof Outcome.Aborted aborted) {
            return of(aborted.problem(), wording.noun());
        }
        throw missing(outcome);
    }

    /** A value within a sentence. */
    public static String shortened(@Nullable Object value) {
        return PlainText.shorten(String.valueOf(value), MAX_VALUE_COLUMNS);
    }

    private static String choice(Choice chosen) {
        String owner = chosen.owner().isEmpty() ? "" : " in " + chosen.owner();
        String line = chosen.line() == 0 ? "" : " on line " + chosen.line();
        return "It has " + (chosen.definitions() == 2 ? "two" : chosen.definitions())
                + " definitions of the method, and the one that ran is" + owner + line + ".";
    }

    /** For a sentence that ends in a compiler's or a solution's own words. */
    private static String withFullStop(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }

    /** Java 17 cannot switch over a sealed type, so a test makes sure that this is never thrown. */
    public static IllegalArgumentException missing(Object value) {
        return new IllegalArgumentException("there are no words for " + value);
    }
}
