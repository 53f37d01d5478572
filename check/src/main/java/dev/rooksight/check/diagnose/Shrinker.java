package dev.rooksight.check.diagnose;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.FewPieces;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a failing board as small as it can be. One rook always stays. */
final class Shrinker {
    /** Trying every board of so many pieces is given up where they hold more squares than this. */
    private static final double MAX_SQUARES = 50e6;

    /** About as many squares as take the time of starting a process. */
    private static final int BATCH_SQUARES = 100_000;

    private final Tester tester;
    private char[][] board;

    private Shrinker(Tester tester, char[][] board) {
        this.tester = tester;
        this.board = board;
    }

    /** @param passed all boards of up to this many pieces are known to pass */
    static char[][] shrink(Tester tester, char[][] failing, int passed) {
        Shrinker shrinker = new Shrinker(tester, failing);
        shrinker.removePieces(tester.task().rooks() == 0 ? -1 : passed);
        // Removing pieces finds a board from which none can go, but a different one may have fewer.
        for (int pieces = passed + 1; pieces <= 3 && pieces < shrinker.pieces(); pieces++) {
            if (FewPieces.count(tester.task(), pieces) * tester.task().squares() <= MAX_SQUARES) {
                shrinker.take(FewPieces.all(tester.task(), pieces));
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
            for (; shorter >= 1 && (long) candidates.size() * tester.task().squares() < BATCH_SQUARES; shorter /= 2) {
                candidates = Boards.join(candidates, without(shorter));
            }
            run = take(candidates) ? Math.min(run, pieces()) : shorter;
        }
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
        return Boards.lazy(groups.size(), index -> {
            char[][] smaller = Boards.copy(whole);
            groups.get(index).forEach(square -> Boards.set(smaller, square, '.'));
            return smaller;
        });
    }

    private boolean take(List<char[][]> candidates) {
        Optional<Tester.Failure> failure = tester.firstFailure(candidates);
        failure.ifPresent(found -> board = found.trial().board());
        return failure.isPresent();
    }
}
