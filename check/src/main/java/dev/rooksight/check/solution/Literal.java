package dev.rooksight.check.solution;

import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Value;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * How a language declares the arguments of a call.
 *
 * @param declaration a format that takes a type, a name and a value
 * @param brackets the two around an array
 * @param quote that around a character
 * @param dressing gives a value's text what its type needs beyond those
 */
public record Literal(
        String declaration,
        Function<Type, String> typeName,
        String brackets,
        char quote,
        BiFunction<Type, String, String> dressing) {
    public static final Literal JAVA = new Literal("%s %s = %s;", Type::toString, "{}", '\'');
    public static final Literal JSON = new Literal("%3$s", Type::toString, "[]", '"');

    private static final int WIDTH = 76;

    public Literal(String declaration, Function<Type, String> typeName, String brackets, char quote) {
        this(declaration, typeName, brackets, quote, (type, text) -> text);
    }

    /** Statements to paste into a test. */
    public String of(Signature signature, Input input) {
        StringJoiner statements = new StringJoiner("\n");
        for (int index = 0; index < signature.parameters().size(); index++) {
            Signature.Parameter parameter = signature.parameters().get(index);
            Value value = input.arguments().get(index);
            String text = spell(parameter.type(), value instanceof Value.CharGrid grid ? grid.toArray() : value);
            statements.add(declaration.formatted(typeName.apply(parameter.type()), parameter.name(), text));
        }
        return statements.toString();
    }

    private String spell(Type type, Value value) {
        String text = value.toString();
        if (value instanceof Value.Array array) {
            List<String> items = Lists.map(array.items(), item -> spell(type.item(), item));
            text = brackets.charAt(0)
                    + (type.dimensions() > 1 ? inLines(items) : String.join(",", items))
                    + brackets.charAt(1);
        } else if (value instanceof Value.Text letter && type.element() == Type.Element.CHAR) {
            text = quote + letter.text().replace("\\", "\\\\").replace("" + quote, "\\" + quote) + quote;
        }
        return dressing.apply(type, text);
    }

    /** As many rows on a line as fit. */
    private static String inLines(List<String> rows) {
        StringBuilder text = new StringBuilder();
        int column = WIDTH;
        for (String row : rows) {
            boolean fits = column + 2 + row.length() < WIDTH;
            text.append(text.isEmpty() ? "" : ",").append(fits ? " " : "\n    ").append(row);
            column = (fits ? column + 2 : 4) + row.length();
        }
        return text.toString();
    }
}
