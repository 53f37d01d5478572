package dev.rooksight.run.language;

import dev.rooksight.check.exercise.Signature;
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
 * @param template gives the empty method as LeetCode would have it. It returns -1, by which a check knows it
 */
public record Starter(String fileName, String comment, Function<Signature, String> template) {
    public String code(Signature signature) {
        return template.apply(signature);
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
        return Stream.concat(wording.statement().stream(), Stream.of("", TaskLine.text(options)))
                        .map(line -> (comment + " " + line).stripTrailing() + "\n")
                        .collect(Collectors.joining("", interpreter, "\n"))
                + own.substring(interpreter.length()).replaceFirst("\\A(?:(?:" + Pattern.quote(comment) + ")?\n)+", "");
    }
}
