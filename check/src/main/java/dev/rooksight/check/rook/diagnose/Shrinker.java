package dev.rooksight.check.rook.diagnose;

import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.FewPieces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Makes a failing board as small as it can be: in its pieces, and where any size is allowed in its sides. One rook always stays. */
final class Shrinker {
    /** Trying every board of so many pieces is given up where they hold more squares than this. */
    private static final double MAX_SQUARES = 50e6;

    /** About as many squares as take the time of starting a process. */
    private static final int BATCH_SQUARES = 100_000;

    private final BoardTester tester;
    private char[][] board;

    private Shrinker(BoardTester tester, char[][] board) {
        this.tester = tester;
        this.board = board;
    }

    /** @param passed all boards of up to this many pieces are known to pass */
    static char[][] shrink(BoardTester tester, char[][] failing, int passed) {
        Shrinker shrinker = new Shrinker(tester, failing);
        shrinker.removePieces(tester.task().rooks() == 0 ? -1 : passed);
        while (tester.variant().anySize() && shrinker.removeLines()) {
            shrinker.removePieces(-1);
        }
        Task task = tester.variant().at(shrinker.board[0].length, shrinker.board.length);
        // Removing pieces finds a board from which none can go, but a different one may have fewer.
        for (int pieces = passed + 1; pieces <= 3 && pieces < shrinker.pieces(); pieces++) {
            if (FewPieces.count(task, pieces) * task.squares() <= MAX_SQUARES) {
                shrinker.take(FewPieces.all(task, pieces));
            }
        }
        return shrinker.board;
    }

    private int pieces() {
        return Boards.pieces(board).size();
    }

    /** Tries without all the pieces, then each half, each quarter, and so on down to each piece. */
    private void removePieces(int passed) {
        int run = pieces();
        while (run >= 1 && pieces() > passed + 1) {
            // Small boards are cheap and processes are not, so several lengths of run are tried at once.
            List<char[][]> candidates = List.of();
            int shorter = run;
            for (; shorter >= 1 && (long) candidates.size() * Boards.squares(board) < BATCH_SQUARES; shorter /= 2) {
                candidates = Lists.join(candidates, without(shorter));
            }
            run = take(candidates) ? Math.min(run, pieces()) : shorter;
        }
    }

    /** Takes out one run of rows or of columns, the longest that will do. False if none will. */
    private boolean removeLines() {
        char[][] whole = board;
        List<Square> rooks = Boards.find(whole, "R");
        List<Supplier<char[][]>> cuts = new ArrayList<>();
        for (int run = Integer.highestOneBit(Math.max(whole.length, whole[0].length)); run >= 1; run /= 2) {
            for (boolean rows : List.of(true, false)) {
                int side = rows ? whole.length : whole[0].length;
                for (int from = 0; from < side && run < side; from += run) {
                    int first = from;
                    int end = Math.min(side, from + run);
                    IntPredicate stays = index -> index < first || index >= end;

                    if (rooks.isEmpty()
                            || rooks.stream().anyMatch(rook -> stays.test(rows ? rook.row() : rook.column()))) {
                        cuts.add(() -> only(whole, rows ? stays : index -> true, rows ? index -> true : stays));
                    }
                }
            }
        }
        return take(Lists.lazy(cuts.size(), index -> cuts.get(index).get()));
    }

    private static char[][] only(char[][] whole, IntPredicate rows, IntPredicate columns) {
        int[] kept = IntStream.range(0, whole[0].length).filter(columns).toArray();
        return IntStream.range(0, whole.length)
                .filter(rows)
                .mapToObj(row -> {
                    char[] cells = new char[kept.length];
                    for (int column = 0; column < kept.length; column++) {
                        cells[column] = whole[row][kept[column]];
                    }
                    return cells;
                })
                .toArray(char[][]::new);
    }

    private List<char[][]> without(int run) {
        List<Square> pieces = Boards.pieces(board);
        List<Square> rooks = Boards.find(board, "R");
        List<List<Square>> groups = new ArrayList<>();
        for (int from = 0; from < pieces.size(); from += run) {
            List<Square> group = new ArrayList<>(pieces.subList(from, Math.min(pieces.size(), from + run)));
            if (group.stream().filter(piece -> Boards.get(board, piece) == 'R').count() == rooks.size()) {
                group.removeAll(rooks.subList(0, Math.min(1, rooks.size())));
            }
            if (!group.isEmpty()) {
                groups.add(group);
            }
        }
        char[][] whole = board;
        return Lists.lazy(groups.size(), index -> {
            char[][] smaller = Boards.copy(whole);
            groups.get(index).forEach(square -> Boards.set(smaller, square, '.'));
            return smaller;
        });
    }

    private boolean take(List<char[][]> candidates) {
        Optional<char[][]> failure = tester.firstFailure(candidates);
        failure.ifPresent(found -> board = found);
        return failure.isPresent();
    }
}
