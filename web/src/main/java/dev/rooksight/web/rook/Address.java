package dev.rooksight.web.rook;

import dev.rooksight.Board;
import dev.rooksight.Rules;
import dev.rooksight.Side;
import dev.rooksight.Target;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.List;

/**
 * What follows the {@code #} of the page's address, such as {@code board=Rp/2&moves}. People keep these links, so each
 * must open in every later release. That is why it has a strict parser of its own, and not the lenient reader.
 */
record Address(Board board, Rules rules) {
    private static final int MAX_QUOTED = 40;

    /** @throws IllegalArgumentException saying what was found and what was expected */
    static Address parse(String text) {
        Board board = null;
        Rules rules = Rules.PUZZLE;
        for (String part : split(text, '&')) {
            if (part.startsWith("board=") && board == null) {
                board = board(part.substring("board=".length()));
                continue;
            }
            rules = switch (part) {
                case "moves" -> rules.withMoves(true);
                case "distinct" -> rules.withDistinct(true);
                case "side=black" -> rules.withSide(Side.BLACK);
                case "target=any" -> rules.withTarget(Target.ANY);
                case "side=white", "target=pawns", "" -> rules;
                default -> throw found(part, "one board=FEN, and any of moves, distinct, side=black and target=any");
            };
        }
        if (board == null) {
            throw found(text, "board=FEN in it");
        }
        return new Address(board, rules);
    }

    /** Any fields after the placement are ignored. */
    private static Board board(String fen) {
        List<String> rows = new ArrayList<>();
        for (String rank :
                split(split(fen.replace('_', ' ').replace('+', ' '), ' ').get(0), '/')) {
            String row = row(rank);
            if (row.isEmpty() || (!rows.isEmpty() && row.length() != rows.get(0).length())) {
                throw found(
                        rank,
                        rows.isEmpty() ? "a rank" : "a rank of " + rows.get(0).length() + " squares");
            }
            rows.add(row);
            requireDrawable(rows.size(), fen);
        }
        return Board.of(rows.toArray(new String[0]));
    }

    private static String row(String rank) {
        StringBuilder row = new StringBuilder();
        int empty = 0;
        for (int at = 0; at < rank.length(); at++) {
            char c = rank.charAt(at);
            if (c >= '0' && c <= '9') {
                empty = 10 * empty + (c - '0');
            } else if ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) {
                row.append(".".repeat(empty)).append(c);
                empty = 0;
            } else {
                throw found(rank, "a rank of letters and numbers");
            }
            requireDrawable(row.length() + empty, rank);
        }
        return row + ".".repeat(empty);
    }

    private static void requireDrawable(int side, String text) {
        if (side > Explanation.MAX_PICTURE_SIDE) {
            throw found(text, "at most " + Explanation.MAX_PICTURE_SIDE + " squares a side");
        }
    }

    /** {@code String.split} would bring regular expressions into the page. */
    private static List<String> split(String text, char separator) {
        List<String> parts = new ArrayList<>();
        for (int from = 0, to; from <= text.length(); from = to + 1) {
            to = text.indexOf(separator, from);
            to = to < 0 ? text.length() : to;
            parts.add(text.substring(from, to));
        }
        return parts;
    }

    private static IllegalArgumentException found(String text, String expected) {
        String quoted = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return new IllegalArgumentException("found '" + quoted + "', expected " + expected);
    }

    @Override
    public String toString() {
        return "board=" + board.toFen()
                + (rules.countsMoves() ? "&moves" : "")
                + (rules.isDistinct() ? "&distinct" : "")
                + (rules.side() == Side.BLACK ? "&side=black" : "")
                + (rules.target() == Target.ANY ? "&target=any" : "");
    }
}
