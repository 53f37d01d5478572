package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
import dev.rooksight.check.exercise.Type;
import dev.rooksight.check.exercise.Wording;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code rook start} writes in one language.
 *
 * @param comment what begins a line of comment
 * @param reserved the words that cannot be a name, with spaces between them
 * @param template gives the empty method as LeetCode would have it
 */
public record Starter(String fileName, String comment, String reserved, Function<Signature, String> template) {
    /** Java reads these as a character even in a comment. */
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)(\\\\\\\\)*\\\\(?=u)");

    public String code(Signature signature) {
        return template.apply(spellable(signature));
    }

    /** A parameter that has a reserved word for its name gets an underscore after that. */
    private Signature spellable(Signature signature) {
        List<Signature.Parameter> parameters = signature.parameters().stream()
                .map(each -> isReserved(each.name()) ? new Signature.Parameter(each.name() + "_", each.type()) : each)
                .toList();
        return new Signature(signature.method(), parameters, signature.result(), signature.isRenamed());
    }

    public boolean isReserved(String name) {
        return List.of(reserved.split("\\s+", -1)).contains(name);
    }

    /** What an empty method returns, in the spelling that most languages have. For an array it is the one given. */
    public static String placeholder(Type result, String emptyArray) {
        return result.isArray()
                ? emptyArray
                : switch (result.element()) {
                    case INT -> "-1";
                    case DOUBLE -> "-1.0";
                    case BOOLEAN -> "false";
                    case CHAR -> "'?'";
                    case STRING -> "\"\"";
                };
    }

    /**
     * The task in a comment, and under it the code. An earlier task's comment is left out of that.
     *
     * @param options those of the command line that set the task
     */
    public String text(Wording wording, List<String> options, String startingCode) {
        String own = wording.statementInComments(comment).matcher(startingCode).replaceAll("");
        // The name of a script's interpreter must stay on its first line.
        String interpreter = own.matches("(?s)#!/.*\n.*") ? own.substring(0, own.indexOf('\n') + 1) : "";
        return Stream.concat(wording.statement().stream().map(this::asText), Stream.of("", TaskLine.text(options)))
                        .map(line -> (comment + " " + line).stripTrailing() + "\n")
                        .collect(Collectors.joining("", interpreter, "\n"))
                + own.substring(interpreter.length()).replaceFirst("\\A(?:(?:" + Pattern.quote(comment) + ")?\n)+", "");
    }

    /** A line of a statement must not end its comment, run on into the next, or be taken for an order to a tool. */
    private String asText(String line) {
        String text =
                UNICODE_ESCAPE.matcher(line.replaceAll("[\\u2028\\u2029]", " ")).replaceAll("$0\\\\");
        boolean isOrder = TaskLine.isOne(comment + " " + text) || text.strip().startsWith("@ts-");
        return (isOrder ? "> " : "")
                + text.replaceFirst("coding(?=[:=])", "coding ")
                + (text.strip().endsWith("\\") ? " ." : "");
    }
}
