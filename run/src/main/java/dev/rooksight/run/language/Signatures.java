package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.run.source.Code;
import dev.rooksight.run.source.WorkLimit;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a method that is absent from one that is there with other parameters. */
public final class Signatures {
    /** Up to the body, or to the end of the line on which the parameters close. */
    private static final Pattern SIGNATURE = Pattern.compile("(?:[^(){\n]++|\\((?:[^()]++|\\([^()]*+\\))*+\\))*+");

    private Signatures() {}

    /** For a solution whose driver found no method that it could call. Any other problem stays as it is. */
    public static Problem explain(Problem problem, Language language, Signature signature, String text) {
        if (!(problem instanceof Problem.NoMethod absent) || !absent.errors().isEmpty()) {
            return problem;
        }
        List<Diagnostic> found = in(text, language, absent.method());
        String expected = in(language.starter().code(signature), language, signature.method())
                .get(0)
                .words();
        return found.isEmpty() ? problem : new Problem.WrongSignature(absent.method(), found, expected);
    }

    private static List<Diagnostic> in(String text, Language language, String method) {
        Code code = language.code(text);
        return language.definitions(text, method)
                .map(definition -> at(code, definition.end() - 1))
                .toList();
    }

    private static Diagnostic at(Code code, int offset) {
        int start = 1
                + "\n{};"
                        .chars()
                        .map(end -> code.bare().lastIndexOf(end, offset - 1))
                        .max()
                        .orElseThrow();
        Matcher signature = WorkLimit.matcher(SIGNATURE, code.bare())
                .region(start, code.bare().length());
        String words = signature.lookingAt() ? signature.group().strip() : "";
        return new Diagnostic(
                Location.of(code.lineAt(offset)), words.replaceAll("\\s+", " ").replaceFirst(":$", ""));
    }
}
