package dev.rooksight.check.diagnose;

import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.boards.Group;
import dev.rooksight.check.finding.BoardReport;
import dev.rooksight.check.finding.Report;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BinaryOperator;

/** Tries a solution on groups of boards. Starting it costs more than they do, so it is started again only if it fails. */
public final class GroupScoring {
    /** The groups that it passed, and for each other one the failing board with the fewest pieces, if a board is to blame */
    public record Result(Set<Group> passed, Map<Group, Trial> failures) {
        public static final Result NONE = new Result(Set.of(), Map.of());
    }

    private static final Comparator<Trial> FEWEST_PIECES =
            Comparator.comparing(trial -> Boards.pieces(trial.board()).size());

    private final Exercise exercise;
    private final Set<Group> passed = EnumSet.noneOf(Group.class);
    private final Map<Group, Trial> failures = new EnumMap<>(Group.class);
    private final List<Group> groupOf = new ArrayList<>();
    private List<char[][]> boards = List.of();
    private int next;

    private GroupScoring(Exercise exercise, List<Group> groups) {
        this.exercise = exercise;
        passed.addAll(groups);
        for (Group group : groups) {
            List<char[][]> own = group.boards(exercise);
            boards = Boards.join(boards, own);
            groupOf.addAll(Collections.nCopies(own.size(), group));
        }
    }

    /** The report is that of the whole check. */
    public static Result of(Exercise exercise, Report report, Solution solution) {
        List<Group> groups = List.copyOf(EnumSet.complementOf(EnumSet.of(Group.ALL)));
        List<Result> parts = switch (report.verdict()) {
            case PASS -> List.of(new Result(EnumSet.allOf(Group.class), Map.of()));
            case UNRUNNABLE -> List.of();
            case WRONG, CRASH -> List.of(inTurn(exercise, groups, solution));
            case TIMEOUT -> sideBySide(exercise, groups, solution);
        };
        Result whole = new Result(EnumSet.noneOf(Group.class), new EnumMap<>(Group.class));
        for (Result part : parts) {
            whole.passed.addAll(part.passed);
            whole.failures.putAll(part.failures);
        }
        BoardReport shown = report.shown();
        if (shown != null) {
            whole.failures.put(Group.ALL, new Trial(shown.board().toArray(), shown.expected(), shown.reply()));
        }
        return whole;
    }

    /** So that a solution which hangs in all of them is waited for once. */
    private static List<Result> sideBySide(Exercise exercise, List<Group> groups, Solution solution) {
        List<CompletableFuture<Result>> results = groups.stream()
                .map(group -> CompletableFuture.supplyAsync(
                        () -> inTurn(exercise, List.of(group), solution), job -> new Thread(job).start()))
                .toList();
        return results.stream().map(CompletableFuture::join).toList();
    }

    private static Result inTurn(Exercise exercise, List<Group> groups, Solution solution) {
        GroupScoring scoring = new GroupScoring(exercise, groups);
        while (scoring.next < scoring.boards.size()) {
            try {
                solution.afresh()
                        .ask(BoardList.of(scoring.boards).part(scoring.next, scoring.boards.size()), scoring::take);
            } catch (CheckAbortedException e) {
                scoring.skipGroup();
            }
        }
        return new Result(scoring.passed, scoring.failures);
    }

    private boolean take(Reply reply) {
        char[][] board = boards.get(next);
        Trial trial = new Trial(board, Boards.answer(board, exercise.task().rules()), reply);
        if (trial.failed()) {
            passed.remove(groupOf.get(next));
            failures.merge(groupOf.get(next), trial, BinaryOperator.minBy(FEWEST_PIECES));
        }
        if (!reply.isInteger()) {
            skipGroup();
            return false;
        }
        return ++next < boards.size();
    }

    private void skipGroup() {
        passed.remove(groupOf.get(next));
        next = groupOf.lastIndexOf(groupOf.get(next)) + 1;
    }
}
