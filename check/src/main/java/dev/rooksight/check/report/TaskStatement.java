package dev.rooksight.check.report;

import dev.rooksight.check.Task;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Examples;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A task in words, with its constraints and three examples: the top of a starter file. */
public final class TaskStatement {
    private static final int WIDTH = 76;

    /** Three boards of this side fit the width. */
    private static final int MAX_DRAWN_SIDE = 12;

    private TaskStatement() {}

    public static List<String> lines(Task task) {
        String title = "Available Captures for Rook (LeetCode 999)" + (task.equals(Task.PUZZLE) ? "" : ", a follow-up");
        List<String> lines = new ArrayList<>(List.of(title, ""));
        lines.addAll(PlainText.wrap(
                "A rook slides up, down, left or right until it meets a piece or the edge. It can take a pawn that "
                        + "it meets, and nothing else. " + question(task),
                WIDTH));
        lines.addAll(List.of(
                "",
                "Constraints",
                "- board[row][column] has " + amount(task.height(), "row") + " and " + amount(task.width(), "column")
                        + ". Row 0 is the top.",
                "- A square is 'R' (a rook), 'B' (a bishop), 'p' (a pawn) or '.' (empty).",
                task.rooks() > 1
                        ? "- There are from 1 to " + task.rooks() + " rooks, and they block each other."
                        : "- There is " + (task.rooks() == 1 ? "exactly one rook." : "no rook."),
                ""));
        lines.addAll(examples(task));
        return lines;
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

    private static List<String> examples(Task task) {
        int width = Math.min(MAX_DRAWN_SIDE, task.width());
        int height = Math.min(MAX_DRAWN_SIDE, task.height());
        Task drawn = new Task(width, height, Math.min(task.rooks(), width * height), task.rules());
        List<char[][]> boards = Examples.forAnyTask(drawn);
        int column = Math.max(18, 2 * width + 2);
        List<String> lines = new ArrayList<>(List.of(drawn.equals(task) ? "Examples" : "Examples, on smaller boards"));
        for (int row = 0; row < height; row++) {
            int at = row;
            lines.add(sideBySide(boards, column, board -> new String(board[at]).replaceAll("(?<=.)(?=.)", " ")));
        }
        lines.add(sideBySide(boards, column, board -> "Answer: " + Boards.answer(board, task.rules())));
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
