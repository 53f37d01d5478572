package dev.rooksight.check;

import dev.rooksight.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes a failing board as small as it can be. One rook always stays. */
final class Shrinker {
    /** Trying every board of so many pieces is given up where they hold more squares than this. */
    private static final double MAX_SQUARES = 500e6;

    private final Examiner examiner;
    private final Task task;
    private char[][] board;

    Shrinker(Examiner examiner, Task task, char[][] board) {
        this.examiner = examiner;
        this.task = task;
        this.board = board;
    }

    /** The smallest failing board so far. */
    char[][] board() {
        return board;
    }

    /** @param passed all boards of up to this many pieces are known to pass */
    void shrink(int passed) {
        if (Boards.pieces(board).size() <= passed + 1) {
            return;
        }
        removePieces();
        // Removing pieces finds a board from which none can go, but a different one may have fewer.
        for (int pieces = passed + 1;
                pieces <= 3 && pieces < Boards.pieces(board).size();
                pieces++) {
            if (FewPieces.count(task, pieces) * task.squares() > MAX_SQUARES || take(FewPieces.all(task, pieces))) {
                return;
            }
        }
    }

    /** Tries without each half of the pieces, then each quarter, and so on down to each piece. */
    private void removePieces() {
        int run = Boards.pieces(board).size();
        while (run >= 1) {
            if (!take(without(run))) {
                run /= 2;
            }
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
        Optional<Reply> failure = examiner.firstFailure(candidates);
        failure.ifPresent(reply -> board = candidates.get(reply.index()));
        return failure.isPresent();
    }
}
