package dev.rooksight.check.diagnose;

import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.finding.PawnMap;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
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
    static Optional<PawnMap> of(Tester tester, char[][] failing) {
        List<Square> pawns = Boards.find(failing, "p");
        char[][] base = pawns.isEmpty() ? failing : Boards.with(failing, pawns.get(pawns.size() - 1), '.');
        char[][] map = Boards.copy(base);
        List<Square> free = Boards.find(base, ".");
        free.forEach(square -> Boards.set(map, square, '?'));
        int parts = tester.solution().threads() > 1 ? 2 : 1;
        List<Runnable> jobs = new ArrayList<>();
        Set<Verdict> failures = ConcurrentHashMap.newKeySet();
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
                trials.stream()
                        .filter(trial -> !trial.reply().isInteger())
                        .map(Trial::verdict)
                        .forEach(failures::add);
            });
        }
        tester.together(jobs);
        return Optional.of(new PawnMap(Stream.of(map).map(String::new).toList(), Set.copyOf(failures)))
                .filter(whole -> !whole.has('?'));
    }

    private static char mark(Trial trial) {
        Reply reply = trial.reply();
        return !reply.isInteger() ? '!' : !trial.failed() ? '.' : reply.value() > trial.expected() ? '+' : '-';
    }
}
