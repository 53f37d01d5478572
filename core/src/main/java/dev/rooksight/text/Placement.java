package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import java.util.ArrayList;
import java.util.List;

/** FEN's placement field: ranks of letters, and of numbers that count empty squares. */
final class Placement {
    private Placement() {}

    /** Measures all the ranks before it spends memory on any, and empties the list as it goes. */
    static List<Row> rows(List<String> ranks, long line) {
        boolean singly = needsSingleDigits(ranks);
        for (int index = 0; index < ranks.size(); index++) {
            String name = "rank " + (ranks.size() - index);
            String rank = ranks.get(index);
            if (width(rank, singly) > Judge.MAX_SIDE) {
                throw Judge.tooWide(line, name);
            }
            int odd = firstOdd(rank);
            if (odd >= 0 || rank.isEmpty()) {
                String found = odd < 0 ? "nothing" : Fault.quote(rank.substring(odd, odd + 1));
                throw new Fault(line, name + ": found " + found + ", expected a letter or a count of empty squares");
            }
        }
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < ranks.size(); index++) {
            String rank = ranks.set(index, "");
            byte[] cells = Cells.emptyRow(width(rank, singly));
            expand(rank, singly, cells);
            rows.add(new Row(line, cells));
        }
        return rows;
    }

    /** Whether "111p1111" means eight squares: only if whole numbers make no board, and digits make 8×8. */
    static boolean needsSingleDigits(List<String> ranks) {
        if (ranks.size() != 8) {
            return false;
        }
        int first = width(ranks.get(0), false);
        boolean even = first <= Judge.MAX_SIDE;
        int eights = 0;
        for (String rank : ranks) {
            even &= width(rank, false) == first;
            eights += width(rank, true) == 8 && rank.indexOf('0') < 0 ? 1 : 0;
        }
        return !even && eights == 8;
    }

    /** The number of squares, or anything past the limit if it is too many. */
    static int width(String rank, boolean singly) {
        return expand(rank, singly, new byte[0]);
    }

    /** Where the rank has something that is not a piece, a count or a promotion's ~; else -1. */
    static int firstOdd(String rank) {
        for (int i = 0; i < rank.length(); i++) {
            char c = rank.charAt(i);
            boolean count = Cells.isDigit(c) && (c != '0' || (i > 0 && Cells.isDigit(rank.charAt(i - 1))));
            if (!count && !Cells.isLetter(c) && c != '~') {
                return i;
            }
        }
        return -1;
    }

    /** Writes the pieces that fit into the cells, and returns the rank's width. */
    private static int expand(String rank, boolean singly, byte[] cells) {
        int column = 0;
        int count = 0;
        for (int i = 0; i < rank.length() && column + count <= Judge.MAX_SIDE; i++) {
            char c = rank.charAt(i);
            if (Cells.isDigit(c)) {
                count = (singly ? count : 10 * count) + (c - '0');
            } else if (c != '~') {
                column += count;
                count = 0;
                if (column < cells.length) {
                    cells[column] = (byte) c;
                }
                column++;
            }
        }
        return column + count;
    }
}
