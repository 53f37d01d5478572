package dev.rooksight.check.rook.diagnose;

import dev.rooksight.Square;
import dev.rooksight.check.diagnose.FaultBudget;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Lifts one pawn off a board, and tries the solution with it on each free square in turn. */
final class PawnMapping {
    static final int MAX_SQUARES = 400;

    private PawnMapping() {}

    /** None if crashes or hangs make it too slow. */
    static Optional<PawnMap> of(BoardTester tester, char[][] failing) {
        List<Square> pawns = Boards.find(failing, "p");
        char[][] base = pawns.isEmpty() ? failing : Boards.with(failing, pawns.get(pawns.size() - 1), '.');
        char[][] map = Boards.copy(base);
        List<Square> free = Boards.find(base, ".");
        free.forEach(square -> Boards.set(map, square, '?'));
        int parts = tester.general().solution().threads() > 1 ? 2 : 1;
        List<Runnable> jobs = new ArrayList<>();
        Set<Verdict> failures = ConcurrentHashMap.newKeySet();
        for (int part = 0; part < parts; part++) {
            List<Square> squares = free.subList(part * free.size() / parts, (part + 1) * free.size() / parts);
            jobs.add(() -> {
                List<char[][]> boards = squares.stream()
                        .map(square -> Boards.with(base, square, 'p'))
                        .toList();
                List<BoardTrial> trials = tester.trials(boards, new FaultBudget()::allows);
                for (int index = 0; index < trials.size(); index++) {
                    Boards.set(map, squares.get(index), mark(trials.get(index)));
                }
                trials.stream()
                        .filter(trial -> !trial.reply().hasValue())
                        .map(BoardTrial::verdict)
                        .forEach(failures::add);
            });
        }
        tester.general().together(jobs);
        return Optional.of(new PawnMap(Stream.of(map).map(String::new).toList(), Set.copyOf(failures)))
                .filter(whole -> !whole.has('?'));
    }

    private static char mark(BoardTrial trial) {
        Reply reply = trial.reply();
        return !reply.hasValue() ? '!' : !trial.failed() ? '.' : trial.count() > trial.expected() ? '+' : '-';
    }
}
