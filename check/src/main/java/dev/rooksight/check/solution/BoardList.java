package dev.rooksight.check.solution;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The boards that a solution is asked about. It may change a board that it gets. */
public interface BoardList {
    int size();

    char[][] get(int index);

    static BoardList of(List<char[][]> boards) {
        return new BoardList() {
            @Override
            public int size() {
                return boards.size();
            }

            @Override
            public char[][] get(int index) {
                return boards.get(index);
            }
        };
    }

    static BoardList of(char[][] board) {
        return of(List.<char[][]>of(board));
    }

    /** The boards from one index up to another. */
    default BoardList part(int from, int to) {
        BoardList whole = this;
        return new BoardList() {
            @Override
            public int size() {
                return to - from;
            }

            @Override
            public char[][] get(int index) {
                return whole.get(from + index);
            }
        };
    }

    default Stream<char[][]> stream() {
        return IntStream.range(0, size()).mapToObj(this::get);
    }

    /** The boards for another process, in pieces of any size: a line each, with slashes between its rows. */
    default Stream<byte[]> text() {
        return stream().map(BoardList::line);
    }

    /** The check makes hundreds of thousands of lines, so it goes straight to bytes. */
    private static byte[] line(char[][] board) {
        byte[] line = new byte[board.length * (board[0].length + 1)];
        int at = 0;
        for (char[] row : board) {
            for (char cell : row) {
                line[at++] = (byte) cell;
            }
            line[at++] = '/';
        }
        line[at - 1] = '\n';
        return line;
    }
}
