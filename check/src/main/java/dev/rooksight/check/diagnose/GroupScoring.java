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

    private GroupScoring(Exercise exercise) {
        this.exercise = exercise;
        passed.addAll(EnumSet.complementOf(EnumSet.of(Group.ALL)));
        for (Group group : passed) {
            List<char[][]> own = group.boards(exercise);
            boards = Boards.join(boards, own);
            groupOf.addAll(Collections.nCopies(own.size(), group));
        }
    }

    /** The report is that of the whole check. */
    public static Result of(Exercise exercise, Report report, Solution solution) {
        return switch (report.verdict()) {
            case PASS -> new Result(EnumSet.allOf(Group.class), Map.of());
            case UNRUNNABLE -> Result.NONE;
            case WRONG, CRASH, TIMEOUT -> new GroupScoring(exercise).score(report, solution);
        };
    }

    private Result score(Report report, Solution solution) {
        while (next < boards.size()) {
            try {
                solution.afresh().ask(BoardList.of(boards).part(next, boards.size()), this::take);
            } catch (CheckAbortedException e) {
                skipGroup();
            }
        }
        BoardReport shown = report.shown();
        if (shown != null) {
            failures.put(Group.ALL, new Trial(shown.board().toArray(), shown.expected(), shown.reply()));
        }
        return new Result(passed, failures);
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
