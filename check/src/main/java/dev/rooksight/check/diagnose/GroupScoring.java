package dev.rooksight.check.diagnose;

import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Exercise;
import dev.rooksight.check.boards.Group;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Tries a solution on groups of boards. Starting it costs more than they do, so it is started again only if it fails. */
public final class GroupScoring {
    private final Exercise exercise;
    private final Set<Group> passed = EnumSet.noneOf(Group.class);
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

    /**
     * The groups that it gets right.
     *
     * @param verdict of the whole check
     */
    public static Set<Group> passed(Exercise exercise, Verdict verdict, Solution solution) {
        List<Group> groups = List.copyOf(EnumSet.complementOf(EnumSet.of(Group.ALL)));
        return switch (verdict) {
            case PASS -> EnumSet.allOf(Group.class);
            case UNRUNNABLE -> Set.of();
            case WRONG, CRASH -> inTurn(exercise, groups, solution);
            case TIMEOUT -> sideBySide(exercise, groups, solution);
        };
    }

    /** So that a solution which hangs in all of them is waited for once. */
    private static Set<Group> sideBySide(Exercise exercise, List<Group> groups, Solution solution) {
        List<CompletableFuture<Set<Group>>> results = groups.stream()
                .map(group -> CompletableFuture.supplyAsync(
                        () -> inTurn(exercise, List.of(group), solution), job -> new Thread(job).start()))
                .toList();
        return results.stream().flatMap(result -> result.join().stream()).collect(Collectors.toSet());
    }

    private static Set<Group> inTurn(Exercise exercise, List<Group> groups, Solution solution) {
        GroupScoring scoring = new GroupScoring(exercise, groups);
        while (scoring.next < scoring.boards.size()) {
            try {
                solution.afresh()
                        .ask(BoardList.of(scoring.boards).part(scoring.next, scoring.boards.size()), scoring::take);
            } catch (CheckAbortedException e) {
                scoring.skipGroup();
            }
        }
        return scoring.passed;
    }

    private boolean take(Reply reply) {
        if (!reply.isInteger()) {
            skipGroup();
            return false;
        }
        if (reply.verdict(Boards.answer(boards.get(next), exercise.task().rules())) != Verdict.PASS) {
            passed.remove(groupOf.get(next));
        }
        return ++next < boards.size();
    }

    private void skipGroup() {
        passed.remove(groupOf.get(next));
        next = groupOf.lastIndexOf(groupOf.get(next)) + 1;
    }
}
