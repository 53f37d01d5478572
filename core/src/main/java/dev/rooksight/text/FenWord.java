package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import java.util.ArrayList;
import java.util.List;

/**
 * A word with a slash in it, and how much it looks like a FEN. Any letter is a piece, so "his/her",
 * "10/10" and "src/app" have to be told from small boards by their shape and their company.
 */
final class FenWord {
    enum Likeness {
        NONE,
        /** A board if the input has nothing better. */
        POSSIBLE,
        /** A board or a broken one. */
        CERTAIN
    }

    /** What ends a word. Anything else inside one is a fault to report. */
    private static final String DELIMITERS = " \t\"',;:=()[]{}<>|_?#&*";

    final int start;
    final int end;
    final List<String> ranks = new ArrayList<>();
    private final Line line;

    /** The word around the slash at an index. */
    FenWord(Line line, int slash) {
        this.line = line;
        int from = slash;
        while (from > line.start && !Line.isOneOf(line.at(from - 1), DELIMITERS)) {
            from--;
        }
        end = endOfWord(line, slash);
        start = line.skip(from, "/");
        int to = end;
        while (line.last && to > start && Line.isOneOf(line.at(to - 1), "/.!")) {
            to--;
        }
        boolean address = line.has(from - 1, "://") || line.has(start, "lichess.") || line.has(start, "www.");
        for (int at = start; at < to; ) {
            int next = Math.min(line.find(at, "/"), to);
            String rank = line.text(at, next);
            // An address has a host and a few folders before the first rank.
            address &= rank.indexOf('.') >= 0 || (rank.length() > 4 && !hasOnlyChessLetters(rank));
            if (!address) {
                ranks.add(rank);
            }
            at = next + 1;
        }
    }

    static int endOfWord(Line line, int from) {
        // In an address, + may stand for the space before the side to move.
        while (from < line.end
                && !Line.isOneOf(line.at(from), DELIMITERS)
                && !(line.has(from, "+w") || line.has(from, "+b+"))) {
            from++;
        }
        return from;
    }

    Likeness likeness() {
        int count = ranks.size();
        if (count < 2) {
            return Likeness.NONE;
        }
        boolean singly = Placement.needsSingleDigits(ranks);
        int width = commonWidth(singly);
        int agreeing = 0;
        int odd = 0;
        boolean chess = true;
        boolean digits = false;
        boolean letters = false;
        boolean rook = false;
        for (String rank : ranks) {
            agreeing += Placement.width(rank, singly) == width ? 1 : 0;
            odd += Placement.firstOdd(rank) >= 0 ? 1 : 0;
            chess &= hasOnlyChessLetters(rank);
            rook |= rank.indexOf('R') >= 0;
            for (int i = 0; i < rank.length(); i++) {
                digits |= Cells.isDigit(rank.charAt(i));
                letters |= Cells.isLetter(rank.charAt(i));
            }
        }
        boolean even = agreeing == count && odd == 0;
        if (odd > Math.max(1, count / 4)) {
            return Likeness.NONE;
        }
        boolean shaped = count >= 4 && width >= 3 && 2 * agreeing > count && (digits || chess);
        boolean chessLike = chess && digits && letters;
        boolean lichess = chess && letters && line.text(start, end).contains("lichess.");
        if (shaped || lichess || (chessLike && count >= 5) || (isAnnounced() && (chess || digits || even))) {
            return Likeness.CERTAIN;
        }
        if (!standsApart() || !(even ? chess || digits || rook : chessLike)) {
            return Likeness.NONE;
        }
        return even && chessLike && rook ? Likeness.CERTAIN : Likeness.POSSIBLE;
    }

    /** Whether the word is followed by the side to move. */
    boolean hasFields() {
        int at = line.has(end, "[") ? line.find(end, "]") + 1 : end;
        int side = line.skip(at, " \t_+");
        return side > at
                && Line.isOneOf(line.at(side), "wb")
                && (endOfWord(line, side) == side + 1 || line.at(side + 1) == '+');
    }

    private boolean isAnnounced() {
        int at = start - 1;
        while (Line.isOneOf(line.at(at), " \t\"':=(")) {
            at--;
        }
        return (hasFields() && standsApart()) || line.has(at - 2, "FEN") || line.has(at - 2, "fen");
    }

    /** Whether the word is a line or a field of its own, and not part of a sentence. */
    private boolean standsApart() {
        int before = start - 1;
        while (line.at(before) == ' ') {
            before--;
        }
        boolean opens = before < line.afterMarks() || Line.isOneOf(line.at(before), "\t\"':=,;|");
        int after = line.skip(end, " ");
        return opens && (hasFields() || Line.isOneOf(line.at(after), "\t\"',;|[") || !line.hasWords(after, line.end));
    }

    /** The width that more than half of the ranks have, if any does (Boyer and Moore's vote). */
    private int commonWidth(boolean singly) {
        int leader = 0;
        int lead = 0;
        for (String rank : ranks) {
            int width = Placement.width(rank, singly);
            leader = lead == 0 ? width : leader;
            lead += width == leader ? 1 : -1;
        }
        return leader;
    }

    static boolean hasOnlyChessLetters(String rank) {
        for (int i = 0; i < rank.length(); i++) {
            if (Cells.isLetter(rank.charAt(i)) && !Cells.isChessLetter(rank.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
