package dev.rooksight.check.rook;

import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Examples;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A task in words, with its constraints and three examples: the top of a starter file. */
final class TaskStatement {
    private static final String TITLE = "Available Captures for Rook (LeetCode 999)";
    private static final String ANSWER = "Answer: ";
    private static final int WIDTH = 76;

    /** Three boards of this side fit the width. */
    private static final int MAX_DRAWN_SIDE = 12;

    private TaskStatement() {}

    static List<String> lines(Variant variant) {
        Task task = variant.task();
        String upTo = variant.anySize() ? "1 to " : "";
        String title = TITLE + (variant.equals(Variant.PUZZLE) ? "" : ", a follow-up");
        List<String> lines = new ArrayList<>(List.of(title, ""));
        lines.addAll(PlainText.wrap(
                "A rook slides up, down, left or right until it meets a piece or the edge. It can take a pawn that "
                        + "it meets, and nothing else. " + question(task),
                WIDTH));
        lines.addAll(List.of(
                "",
                "Constraints",
                "- board[row][column] has " + upTo + amount(task.height(), "row") + " and " + upTo
                        + amount(task.width(), "column") + ". Row 0 is the top.",
                "- A square is 'R' (a rook), 'B' (a bishop), 'p' (a pawn) or '.' (empty).",
                task.rooks() > 1
                        ? "- There are from 1 to " + task.rooks() + " rooks, and they block each other."
                        : "- There is " + (task.rooks() == 1 ? "exactly one rook." : "no rook."),
                ""));
        lines.addAll(examples(variant));
        return lines;
    }

    /** Matches any task's {@link #lines}, each after this mark of a comment. */
    static Pattern inComments(String mark) {
        String line = "[ \t]*" + Pattern.quote(mark);
        return Pattern.compile("(?m)^" + line + " *" + Pattern.quote(TITLE) + ".*\n(?:" + line + ".*\n){1,60}?" + line
                + " *" + ANSWER + ".*\n");
    }

    private static String question(Task task) {
        String who = task.rooks() > 1 ? "the rooks" : "the rook";
        String thing = task.rules().countsMoves() ? "square" : "pawn";
        String question = task.rules().countsMoves()
                ? "Return how many squares " + who + " could reach in one move: the empty ones on the way, and those "
                        + "of the pawns that could be taken."
                : "Return how many pawns " + who + " could take in one move.";
        return task.rooks() < 2
                ? question
                : question + " A " + thing + " that two rooks reach counts "
                        + (task.rules().isDistinct() ? "once." : "twice.");
    }

    private static List<String> examples(Variant variant) {
        Task task = variant.task();
        Variant drawn = variant.anySize()
                ? variant
                : Variant.of(
                        variant.at(Math.min(MAX_DRAWN_SIDE, task.width()), Math.min(MAX_DRAWN_SIDE, task.height())));
        List<char[][]> boards = Examples.forAny(drawn);
        int column = Math.max(
                18, 2 * boards.stream().mapToInt(board -> board[0].length).max().orElse(0) + 2);
        List<String> lines =
                new ArrayList<>(List.of(drawn.equals(variant) ? "Examples" : "Examples, on smaller boards"));
        for (int row = 0;
                row < boards.stream().mapToInt(board -> board.length).max().orElse(0);
                row++) {
            int at = row;
            lines.add(sideBySide(
                    boards,
                    column,
                    board -> at < board.length ? new String(board[at]).replaceAll("(?<=.)(?=.)", " ") : ""));
        }
        lines.add(sideBySide(boards, column, board -> ANSWER + Boards.answer(board, task.rules())));
        return lines;
    }

    private static String sideBySide(List<char[][]> boards, int column, Function<char[][], String> text) {
        return boards.stream()
                .map(text)
                .map(part -> part + " ".repeat(column - part.length()))
                .collect(Collectors.joining("", "  ", ""))
                .stripTrailing();
    }

    private static String amount(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
