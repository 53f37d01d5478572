package dev.rooksight.check.diagnose;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Lifts one pawn off a board, puts it on each free square in turn, and marks how the solution does there:
 * {@code .} right, {@code +} too high, {@code -} too low, {@code !} no integer. A bug draws its own shape.
 */
final class PawnMap {
    static final int MAX_SQUARES = 400;

    private PawnMap() {}

    /** A string a row; none if crashes or hangs make it too slow. */
    static Optional<List<String>> of(Tester tester, char[][] failing) {
        List<Square> pawns = Boards.find(failing, "p");
        char[][] base = pawns.isEmpty() ? failing : Boards.with(failing, pawns.get(pawns.size() - 1), '.');
        char[][] map = Boards.copy(base);
        List<Square> free = Boards.find(base, ".");
        free.forEach(square -> Boards.set(map, square, '?'));
        int parts = tester.solution().threads() > 1 ? 2 : 1;
        List<Runnable> jobs = new ArrayList<>();
        for (int part = 0; part < parts; part++) {
            List<Square> squares = free.subList(part * free.size() / parts, (part + 1) * free.size() / parts);
            jobs.add(() -> {
                List<char[][]> boards = squares.stream()
                        .map(square -> Boards.with(base, square, 'p'))
                        .toList();
                List<Trial> trials = tester.trials(boards, new FaultBudget()::allows);
                for (int index = 0; index < trials.size(); index++) {
                    Boards.set(map, squares.get(index), mark(trials.get(index)));
                }
            });
        }
        tester.together(jobs);
        return Optional.of(Stream.of(map).map(String::new).toList())
                .filter(rows -> Boards.find(map, "?").isEmpty());
    }

    private static char mark(Trial trial) {
        Reply reply = trial.reply();
        return !reply.isInteger() ? '!' : !trial.failed() ? '.' : reply.value() > trial.expected() ? '+' : '-';
    }
}
