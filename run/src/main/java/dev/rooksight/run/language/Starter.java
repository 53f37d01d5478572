package dev.rooksight.run.language;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.report.TaskStatement;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code rook start} writes in one language.
 *
 * @param comment what begins a line of comment
 * @param code the empty method as the puzzle's site has it. It returns -1, by which a check knows it
 */
public record Starter(String fileName, String comment, String code) {
    public static final String METHOD = "numRookCaptures";

    /**
     * The task in a comment, and under it the code. An earlier task's comment is left out of that.
     *
     * @param options those of the command line that set the task
     */
    public String text(Exercise exercise, List<String> options, String startingCode) {
        String own = TaskStatement.inComments(comment).matcher(startingCode).replaceAll("");
        // The name of a script's interpreter must stay on its first line.
        String interpreter = own.matches("(?s)#!/.*\n.*") ? own.substring(0, own.indexOf('\n') + 1) : "";
        return Stream.concat(TaskStatement.lines(exercise).stream(), Stream.of("", TaskLine.text(options)))
                        .map(line -> (comment + " " + line).stripTrailing() + "\n")
                        .collect(Collectors.joining("", interpreter, "\n"))
                + own.substring(interpreter.length()).replaceFirst("\\A(?:(?:" + Pattern.quote(comment) + ")?\n)+", "");
    }
}
