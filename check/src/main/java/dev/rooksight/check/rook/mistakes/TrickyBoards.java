package dev.rooksight.check.rook.mistakes;

import dev.rooksight.Board;
import dev.rooksight.Square;
import dev.rooksight.check.Task;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.boards.Variant;
import dev.rooksight.draw.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;

/** A few seeded boards on which every known mistake, in every variant, goes wrong at least once. */
public final class TrickyBoards {
    private static final int MAX_BOARDS = 20;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Candidate(char[][] board, List<Square> rooks, int answer) {
        boolean exposes(ModelWalk walk) {
            return walk.answer(board, rooks) != answer;
        }
    }

    private TrickyBoards() {}

    /**
     * They are picked greedily, and joined by one for each answer from 0 to 4 that they lack. The first comes
     * again at the end, to expose kept state.
     */
    public static List<Board> of(Variant variant, long seed, boolean twoRows) {
        Task task = variant.typical();
        List<Candidate> candidates = LongStream.range(0, 400)
                .mapToObj(number -> variant.board(seed, number, twoRows).toArray())
                .filter(board -> Math.max(board.length, board[0].length) <= Explanation.MAX_PICTURE_SIDE)
                .map(board -> new Candidate(board, Boards.find(board, "R"), Boards.answer(board, task.rules())))
                .toList();
        List<ModelWalk> hidden = new ArrayList<>(Mistake.inTheWalk(task).stream()
                .flatMap(mistake -> mistake.variants().stream())
                .map(each -> MistakeVariant.walk(List.of(each), task.rules()))
                .toList());
        List<Candidate> chosen = new ArrayList<>();
        while (!hidden.isEmpty() && chosen.size() < MAX_BOARDS - 1) {
            ModelWalk next = hidden.remove(0);
            record Scored(Candidate candidate, long exposed) {}
            candidates.stream()
                    .filter(candidate -> candidate.exposes(next))
                    .limit(40)
                    .map(each -> new Scored(
                            each, hidden.stream().filter(each::exposes).count()))
                    .max(Comparator.comparingLong(Scored::exposed))
                    .ifPresent(best -> {
                        chosen.add(best.candidate);
                        hidden.removeIf(best.candidate::exposes);
                    });
        }
        for (Candidate candidate : candidates) {
            boolean lacking =
                    candidate.answer <= 4 && chosen.stream().noneMatch(each -> each.answer == candidate.answer);
            if (chosen.isEmpty() || (lacking && chosen.size() < MAX_BOARDS - 1)) {
                chosen.add(candidate);
            }
        }
        chosen.add(chosen.get(0));
        return chosen.stream().map(each -> Board.of(each.board)).toList();
    }
}
