package dev.rooksight.run.exercise;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.text.PlainText;
import dev.rooksight.run.Languages;
import dev.rooksight.run.language.Language;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a signature as Java spells it. */
final class SignatureText {
    /** The drivers for C have room for some more. */
    private static final int MAX_PARAMETERS = 32;

    private static final String NAME = "[A-Za-z][A-Za-z0-9_]{0,63}";
    private static final Pattern METHOD =
            Pattern.compile("\\s*(?:public\\s+)?(?:static\\s+)?([^()]+)\\(([^()]*)\\)[\\s;]*");
    private static final Pattern DECLARATION = Pattern.compile("(?s)(.*[\\s\\]])(" + NAME + ")");

    private SignatureText() {}

    /** @param mistake makes the exception for a cause */
    static Signature parse(String text, Function<String, ExerciseException> mistake) {
        Matcher method = METHOD.matcher(text);
        if (!method.matches() || method.group(2).isBlank()) {
            throw mistake.apply("found '" + PlainText.shorten(text, 60)
                    + "', expected a method with parameters, such as int sum(int[] numbers)");
        }
        Signature.Parameter result = declaration(method.group(1), mistake);
        List<Signature.Parameter> parameters = Stream.of(method.group(2).split(",", -1))
                .map(each -> declaration(each, mistake))
                .toList();
        if (parameters.stream().map(Signature.Parameter::name).distinct().count() < parameters.size()) {
            throw mistake.apply("two parameters have the same name");
        } else if (parameters.size() > MAX_PARAMETERS) {
            throw mistake.apply("found " + parameters.size() + " parameters, but the limit is " + MAX_PARAMETERS);
        }
        for (Language language : Languages.ALL) {
            if (language.starter().isReserved(result.name()) || result.name().equals("main")) {
                throw mistake.apply("no solution in " + language.name() + " could be named '" + result.name()
                        + "'. Choose another name");
            }
        }
        return new Signature(result.name(), parameters, result.type());
    }

    private static Signature.Parameter declaration(String text, Function<String, ExerciseException> mistake) {
        Matcher parts = DECLARATION.matcher(text.strip());
        if (!parts.matches()) {
            throw mistake.apply("found '" + PlainText.shorten(text.strip(), 60)
                    + "', expected a type and then a name, such as int[] numbers");
        }
        String spelled = parts.group(1).replaceAll("\\s", "");
        for (Type.Element element : Type.Element.values()) {
            for (int dimensions = 0; dimensions <= (element == Type.Element.STRING ? 1 : 2); dimensions++) {
                if (new Type(element, dimensions).toString().equals(spelled)) {
                    return new Signature.Parameter(parts.group(2), new Type(element, dimensions));
                }
            }
        }
        throw mistake.apply(
                "found the type '" + PlainText.shorten(parts.group(1).strip(), 60) + "', expected "
                        + PlainText.choice(List.of(Type.Element.values()))
                        + "; an array such as int[]; or an array of arrays, except of String");
    }
}
