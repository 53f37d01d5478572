package dev.rooksight.web.rook;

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
import dev.rooksight.text.Notation;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;

/**
 * The page's boards and rules, their history, and all that is shown of them. Only strings, numbers, booleans and
 * {@link Notice}s cross over.
 */
public final class Editor {
    /** All that undo brings back. There are several boards only after a paste of several. */
    private record State(List<ResizableBoard> boards, int chosen, Rules rules) {
        static State of(Address address) {
            return new State(List.of(ResizableBoard.of(address.board())), 0, address.rules());
        }

        Address address() {
            return new Address(boards.get(chosen).shown(), rules);
        }
    }

    private final List<State> history = new ArrayList<>();
    private int now;

    // These follow from the present state.
    private Board board;
    private Rules rules;
    private Explanation explanation;

    Editor(String address) {
        history.add(State.of(Address.parse(address)));
        goTo(0);
    }

    private State state() {
        return history.get(now);
    }

    private ResizableBoard chosen() {
        return state().boards.get(state().chosen);
    }

    private void goTo(int index) {
        now = index;
        board = chosen().shown();
        rules = state().rules;
        explanation = Explanation.of(board, rules);
    }

    private void change(State next) {
        if (!next.equals(state())) {
            while (history.size() > now + 1) {
                history.remove(history.size() - 1);
            }
            history.add(next);
            goTo(now + 1);
        }
    }

    private void change(ResizableBoard edited) {
        List<ResizableBoard> boards = new ArrayList<>(state().boards);
        boards.set(state().chosen, edited);
        change(new State(boards, state().chosen, rules));
    }

    /** Whether there is a state so many changes ahead: -1 to undo, and 1 to redo. */
    @JSExport
    public boolean canMove(int changes) {
        return now + changes >= 0 && now + changes < history.size();
    }

    @JSExport
    public void move(int changes) {
        goTo(canMove(changes) ? now + changes : now);
    }

    @JSExport
    public String address() {
        return new Address(board, rules).toString();
    }

    /** Returns why not, or nothing. */
    @JSExport
    public Notice open(String address) {
        try {
            change(State.of(Address.parse(address)));
            return Notice.NOTHING;
        } catch (IllegalArgumentException e) {
            return Notice.error("Error in the address: " + e.getMessage() + ".\nThe board shown is not the link's.");
        }
    }

    /** As {@link #open}, but a state that had this address comes back whole, with its hidden pieces and other boards. */
    @JSExport
    public Notice returnTo(String address) {
        for (int index = now; index >= 0; index--) {
            if (history.get(index).address().toString().equals(address)) {
                change(history.get(index));
                return Notice.NOTHING;
            }
        }
        return open(address);
    }

    @JSExport
    public void setRules(boolean black, boolean any, boolean moves, boolean distinct) {
        Rules chosen = Rules.PUZZLE
                .withSide(black ? Side.BLACK : Side.WHITE)
                .withTarget(any ? Target.ANY : Target.PAWNS)
                .withMoves(moves)
                .withDistinct(distinct);
        change(new State(state().boards, state().chosen, chosen));
    }

    @JSExport
    public void toggle(int row, int column, String letter) {
        change(chosen().toggled(new Square(row, column), letter.charAt(0)));
    }

    @JSExport
    public void movePiece(int fromRow, int fromColumn, int toRow, int toColumn) {
        change(chosen().moved(new Square(fromRow, fromColumn), new Square(toRow, toColumn)));
    }

    /** Takes whatever was typed. Returns why not, a warning, or nothing. */
    @JSExport
    public Notice resize(double width, double height) {
        if (!isSide(width) || !isSide(height)) {
            return Notice.error("Error: a side must be a whole number from 1 to " + Explanation.MAX_PICTURE_SIDE + ".");
        }
        change(chosen().resized((int) width, (int) height));
        int hidden = chosen().hiddenPieces();
        return hidden == 0
                ? Notice.NOTHING
                : Notice.warning("Warning: the smaller board hides " + (hidden == 1 ? "1 piece" : hidden + " pieces")
                        + ". Hidden pieces do not count, and come back when the board grows again.");
    }

    private static boolean isSide(double length) {
        return length >= 1 && length <= Explanation.MAX_PICTURE_SIDE && length == (int) length;
    }

    @JSExport
    public void clear() {
        change(chosen().cleared());
    }

    @JSExport
    public boolean isRow(String text) {
        return Paste.isRow(text, rules);
    }

    @JSExport
    public String fittedRow(String text, String before, String after) {
        return Paste.fittedRow(text, before, after, rules);
    }

    @JSExport
    public boolean holdsBoard(String text) {
        return !new Paste(text, rules).boards.isEmpty();
    }

    /** Whether both texts hold a board, and start with the same one. */
    @JSExport
    public boolean haveSameBoard(String one, String other) {
        List<ResizableBoard> boards = new Paste(one, rules).boards;
        return !boards.isEmpty() && new Paste(other, rules).boards.indexOf(boards.get(0)) == 0;
    }

    /** Opens the first of the text's boards, and returns a message. */
    @JSExport
    public Notice paste(String text) {
        Paste paste = new Paste(text, rules);
        if (!paste.boards.isEmpty()) {
            change(new State(paste.boards, 0, rules));
        }
        return paste.notice();
    }

    @JSExport
    public int boardCount() {
        return state().boards.size();
    }

    @JSExport
    public int boardIndex() {
        return state().chosen;
    }

    @JSExport
    public void choose(int index) {
        change(new State(state().boards, index, rules));
    }

    /** The board in a notation, or an error. */
    @JSExport
    public Notice write(String notation) {
        try {
            return Notice.plain(
                    (notation.equals("fen") ? Notation.FEN : notation.equals("grid") ? Notation.GRID : Notation.ARRAY)
                            .write(board));
        } catch (IllegalArgumentException e) {
            return Notice.error("Error: nothing was copied, as " + e.getMessage() + ".");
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
        return explanation.answer();
    }

    @JSExport
    public double count() {
        return rules.count(board);
    }

    @JSExport
    public String question() {
        return explanation.question();
    }

    /** Five lines a rook: the rook, then each ray as its direction, a tab, and its words. */
    @JSExport
    public String rays() {
        StringBuilder text = new StringBuilder();
        for (Rook rook : rules.rooks(board)) {
            text.append(explanation.describe(rook)).append('\n');
            for (Ray ray : rook.rays()) {
                text.append(ray.direction() + "\t" + explanation.describe(ray) + "\n");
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
        return explanation.steps().size();
    }

    /** Steps count from 1. Four lines: the square looked at, the direction, the count so far, and why. */
    @JSExport
    public String step(int number) {
        Step step = explanation.steps().get(number - 1);
        return step.square() + "\n" + step.direction() + " from " + board.nameOf(step.rook()) + "\n" + step.count()
                + "\n" + step.words();
    }

    @JSExport
    public String questionSvg() {
        return explanation.questionSvg();
    }

    @JSExport
    public String svg(int stepsTaken) {
        return explanation.svg(stepsTaken);
    }
}
