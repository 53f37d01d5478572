package dev.rooksight.check.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Wording;
import dev.rooksight.check.rook.boards.Coverage;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.check.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rook's words in reports, marks and starters. */
record RookWording(RookExercise exercise) implements Wording {
    /** A larger board is given as FEN. */
    private static final int MAX_DRAWN_SIDE = 40;

    @Override
    public String noun() {
        return "board";
    }

    @Override
    public String spell(Input input) {
        char[][] board = input.grid().rows();
        return Math.max(board.length, board[0].length) > MAX_DRAWN_SIDE
                ? Board.of(board).toFen()
                : Stream.of(board)
                        .map(row -> String.join(" ", new String(row).split("")))
                        .collect(Collectors.joining("\n"));
    }

    @Override
    public String answerNoun() {
        return "integer";
    }

    private boolean isOneBoard() {
        return exercise.onlyCase().isPresent();
    }

    /** Of one board, only the rules are known. */
    @Override
    public String rule() {
        Task task = exercise.variant().task();
        boolean moves = task.rules().countsMoves();
        boolean many = task.rooks() > 1 || isOneBoard();
        String who = isOneBoard() ? "the rooks" : many ? "up to " + task.rooks() + " rooks" : "one rook";
        String what =
                moves ? "the moves of " + who + " (empty squares and captures)" : "the pawns that " + who + " can take";
        String where = isOneBoard()
                ? ""
                : exercise.variant().anySize()
                        ? " on a board of any size"
                        : " on a board " + task.width() + " wide and " + task.height() + " high";
        String shared = ", where a " + (moves ? "square" : "pawn") + " that two rooks reach counts "
                + (task.rules().isDistinct() ? "once" : "twice");
        return "The task is to count " + what + where + (many ? shared : "") + ".";
    }

    @Override
    public boolean isRuleKnown() {
        return isOneBoard()
                ? exercise.variant().task().rules().equals(Rules.PUZZLE)
                : exercise.variant().equals(Variant.PUZZLE);
    }

    @Override
    public List<String> statement() {
        return TaskStatement.lines(exercise.variant());
    }

    /** That of any follow-up, too. */
    @Override
    public Pattern statementInComments(String mark) {
        return TaskStatement.inComments(mark);
    }

    @Override
    public String coverage(int cases) {
        Coverage.Parts boards = exercise.coverage().parts();
        List<String> parts = new ArrayList<>();
        int few = boards.singles() + boards.pairs();
        if (few > 0) {
            parts.add("all " + PlainText.number(few) + " boards of one or two pieces");
        }
        int built = boards.edgeCases() + boards.examples();
        if (built > 0) {
            parts.add(built + " edge cases" + (boards.examples() == 0 ? "" : " and examples"));
        }
        if (boards.samples() == 0) {
            parts.add("all " + PlainText.number(boards.sights()) + " things that a rook can see");
            parts.add("and " + PlainText.number(boards.lines())
                    + " boards with every arrangement of its row or its column");
        } else {
            parts.add((parts.isEmpty() ? "" : "and ") + PlainText.number(boards.samples())
                    + " seeded boards from sparse to dense. Those are a sample, not every case");
        }
        return "Right on " + PlainText.number(cases) + " boards: " + String.join(", ", parts) + ".";
    }

    @Override
    public String examples(int passed) {
        // Counting moves gives those boards other answers than the puzzle has for them.
        if (exercise.variant().task().rules().countsMoves()) {
            return "";
        }
        // The starter of a follow-up may have examples of its own.
        String puzzle = isRuleKnown() ? "the puzzle's" : "the original puzzle's";
        return passed == 3
                ? "It passes all 3 of " + puzzle + " examples, but not this board."
                : "It passes " + passed + " of " + puzzle + " 3 examples.";
    }

    @Override
    public String hint(Hint hint) {
        return switch (hint) {
            case BEGIN -> "Everyone begins here: find the rook first, then look one way from it.";
            case BEGIN_BRIEFLY -> "Begin by finding the rook.";
            case SPEED_UP ->
                "Make your code do less work: find each rook once, and walk only along its row and column.";
            case BY_HAND ->
                "Go through your code by hand on the failing board below, and compare the squares that it visits with those that the rook reaches.";
        };
    }
}
