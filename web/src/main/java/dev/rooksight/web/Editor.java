package dev.rooksight.web;

import dev.rooksight.Board;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Square;
import dev.rooksight.Target;
import dev.rooksight.draw.Explanation;
import dev.rooksight.draw.Step;
import dev.rooksight.text.BoardFormatException;
import dev.rooksight.text.BoardReader;
import dev.rooksight.text.Notation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSExport;

/** The page's board and rules, and all that is shown of them. Only strings, numbers and booleans cross over. */
public final class Editor {
    private static final int MAX_MESSAGES = 10;

    private final List<Board> pasted = new ArrayList<>();
    private Board board;
    private Rules rules = Rules.PUZZLE;

    Editor(String rows) {
        int width = (rows + "/").indexOf('/');
        board = empty(width, (rows.length() + 1) / (width + 1));
        for (int at = 0; at < rows.length(); at++) {
            if (rows.charAt(at) != '/' && rows.charAt(at) != '.') {
                board = board.with(new Square(at / (width + 1), at % (width + 1)), new Piece(rows.charAt(at)));
            }
        }
    }

    private static Board empty(int width, int height) {
        char[][] cells = new char[height][width];
        for (char[] row : cells) {
            Arrays.fill(row, '.');
        }
        return Board.of(cells);
    }

    private Explanation explanation() {
        return Explanation.of(board, rules);
    }

    @JSExport
    public void setRules(boolean black, boolean any, boolean moves, boolean distinct) {
        rules = Rules.PUZZLE
                .withSide(black ? Side.BLACK : Side.WHITE)
                .withTarget(any ? Target.ANY : Target.PAWNS)
                .withMoves(moves)
                .withDistinct(distinct);
    }

    /** A dot, or the letter that stands there already, empties the square. */
    @JSExport
    public void toggle(int row, int column, String letter) {
        Square square = new Square(row, column);
        char standing = board.pieceAt(square).map(Piece::letter).orElse('.');
        boolean clears = letter.equals(".") || letter.charAt(0) == standing;
        board = clears ? board.without(square) : board.with(square, new Piece(letter.charAt(0)));
    }

    /** Keeps the pieces that still fit. Returns why not, or nothing. */
    @JSExport
    public String resize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Explanation.MAX_PICTURE_SIDE) {
            return "A side must be from 1 to " + Explanation.MAX_PICTURE_SIDE + " squares.";
        }
        Board resized = empty(width, height);
        for (int row = 0; row < Math.min(height, height()); row++) {
            for (int column = 0; column < Math.min(width, width()); column++) {
                Optional<Piece> piece = board.pieceAt(new Square(row, column));
                resized = piece.isPresent() ? resized.with(new Square(row, column), piece.get()) : resized;
            }
        }
        board = resized;
        return "";
    }

    @JSExport
    public void clear() {
        board = empty(width(), height());
    }

    /** Reads the boards up to a bad one, as the command does, and opens the first. Returns a message a line. */
    @JSExport
    public String paste(String text) {
        List<String> messages = new ArrayList<>();
        BoardReader reader = BoardReader.of(text).expecting(rules.side()).onWarning(warning -> {
            if (messages.size() < MAX_MESSAGES) {
                messages.add("Warning: " + warning.message());
            }
        });
        pasted.clear();
        try {
            for (Optional<Board> next = reader.next(); next.isPresent(); next = reader.next()) {
                Explanation read = Explanation.of(next.get(), rules);
                if (read.isDrawable()) {
                    pasted.add(next.get());
                } else {
                    messages.add("A board of " + next.get().width() + " x "
                            + next.get().height() + " has "
                            + read.answer() + ". It is not shown: pictures draw up to "
                            + Explanation.MAX_PICTURE_SIDE + " squares a side.");
                }
            }
        } catch (BoardFormatException e) {
            messages.add("Error: " + e.getMessage());
        }
        choose(0);
        return String.join("\n", messages);
    }

    @JSExport
    public int pastedCount() {
        return pasted.size();
    }

    @JSExport
    public void choose(int index) {
        board = index >= 0 && index < pasted.size() ? pasted.get(index) : board;
    }

    /** The board in a notation, or why it cannot be, after an exclamation mark. */
    @JSExport
    public String write(String notation) {
        try {
            return (notation.equals("fen") ? Notation.FEN : notation.equals("grid") ? Notation.GRID : Notation.ARRAY)
                    .write(board);
        } catch (IllegalArgumentException e) {
            return "!" + e.getMessage();
        }
    }

    @JSExport
    public int width() {
        return board.width();
    }

    @JSExport
    public int height() {
        return board.height();
    }

    @JSExport
    public String answer() {
        return explanation().answer();
    }

    /** Five lines a rook: the rook, then each ray as its direction, a tab, and its words. */
    @JSExport
    public String rays() {
        StringBuilder text = new StringBuilder();
        for (Rook rook : rules.rooks(board)) {
            text.append(explanation().describe(rook)).append('\n');
            for (Ray ray : rook.rays()) {
                text.append(ray.direction() + "\t" + explanation().describe(ray) + "\n");
            }
        }
        return text.toString();
    }

    /** For a screen reader. */
    @JSExport
    public String describe(int row, int column) {
        Square square = new Square(row, column);
        return board.nameOf(square) + " " + square + ": "
                + board.pieceAt(square).map(Piece::toString).orElse("empty");
    }

    @JSExport
    public int stepCount() {
        return explanation().steps().size();
    }

    /** Steps count from 1. Four lines: the square looked at, the direction, the count so far, and why. */
    @JSExport
    public String step(int number) {
        Step step = explanation().steps().get(number - 1);
        return step.square() + "\n" + step.direction() + " from " + board.nameOf(step.rook()) + "\n" + step.count()
                + "\n" + step.words();
    }

    @JSExport
    public String svg(int stepsTaken) {
        return explanation().svg(stepsTaken);
    }
}
