package dev.rooksight.grade.download;

import dev.rooksight.run.Languages;
import dev.rooksight.run.source.Source;
import dev.rooksight.run.source.WorkLimit;
import java.util.regex.Pattern;

/** What can be told of code in any language, without running it. */
public final class CodeText {
    /** A loop inside a function, or a return of more than a constant. */
    private static final Pattern WORK =
            Pattern.compile("(?m)^\\h+(?:for|while)\\b.*[:{)]\\h*$|(?:^\\h|[:{;)])\\h*return\\b(?![-\\h\\d;}]*$)");

    private static final Pattern ASSERTION = Pattern.compile("(?i)assert|expect|@Test|unittest|pytest|testing");

    private CodeText() {}

    /** Whether it works something out, as a solution does. A stub does not, nor prose that quotes the method. */
    public static boolean doesWork(String text) {
        return WorkLimit.matcher(WORK, text).find();
    }

    public static boolean defines(String text, String method) {
        return Languages.ALL.stream().anyMatch(language -> language.defines(text, method));
    }

    /** Whether it checks anything, as a test does. */
    public static boolean asserts(String text) {
        return ASSERTION.matcher(text).find();
    }

    public static boolean mentions(String text, String method) {
        return Pattern.compile(Source.anyCase(method)).matcher(text).find();
    }

    public static boolean calls(String text, String method) {
        return Pattern.compile("\\b" + Source.anyCase(method) + "\\(")
                .matcher(text)
                .find();
    }
}
