package dev.rooksight.run.language;

import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.report.TaskStatement;
import java.util.stream.Collectors;

/**
 * What {@code rook start} writes in one language.
 *
 * @param comment what begins a line of comment
 * @param code the empty method as the puzzle's site has it. It returns -1, by which a check knows it
 */
public record Starter(String fileName, String comment, String code) {
    public String text(Exercise exercise) {
        return TaskStatement.lines(exercise).stream()
                .map(line -> (comment + " " + line).stripTrailing() + "\n")
                .collect(Collectors.joining("", "", "\n" + code));
    }
}
