package dev.rooksight.check.rook.diagnose;

import dev.rooksight.Board;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Diagnosis;
import dev.rooksight.check.diagnose.Evidence;
import dev.rooksight.check.exercise.Lists;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.rook.mistakes.MistakeMatcher;
import dev.rooksight.check.rook.trace.Clues;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds the rook's findings: clues from the reads, mistakes by name, the pawn map and a lead. */
final class RookDiagnosis extends Diagnosis {
    /**
     * What only the rook's explainer has seen.
     *
     * @param rightOnSquares whether the failing board is not square, and it is right on those that are
     * @param rightOnlyOn8x8 whether it is right on that size, and not on those next to it
     * @param map none if it was given up
     */
    record Experiments(boolean rightOnSquares, boolean rightOnlyOn8x8, Optional<PawnMap> map) {}

    private final Task task;
    private final Experiments experiments;
    private final BoardTrial shown;
    private final List<BoardTrial> probes;
    private final Optional<Clues> clues;

    /** @param task at its typical size, which the probes have */
    RookDiagnosis(Evidence evidence, Task task, Experiments experiments) {
        super(evidence);
        this.task = task;
        this.experiments = experiments;
        shown = BoardTrial.of(evidence.shown().trial());
        probes = BoardTrial.of(evidence.probes().trials());
        clues = Optional.ofNullable(evidence.shown().trace())
                .map(trace -> new Clues(shown, evidence.shown().smallest(), task.rules(), trace));
    }

    @Override
    protected List<Clue> clues() {
        return clues.map(Clues::best).orElse(List.of());
    }

    @Override
    protected List<Cause> steadyCauses() {
        if (experiments.rightOnSquares) {
            return List.of(new RookCause.AssumesSquare());
        }
        // A model says more of how it fails, and a read off the board is only what comes of the size.
        List<Cause> causes = super.steadyCauses();
        return experiments.rightOnlyOn8x8 && causes.stream().noneMatch(RookDiagnosis::namesSize)
                ? List.of(new RookCause.RightOnlyOn8x8())
                : causes;
    }

    /** Real code may answer -1 too. But it looks at its board. */
    private boolean isStarter() {
        Trace trace = evidence.shown().trace();
        return (trace == null || trace.reads().isEmpty())
                && Stream.concat(Stream.of(shown), probes.stream())
                        .allMatch(trial -> trial.reply().isLike(Reply.of(-1)));
    }

    private static boolean namesSize(Cause cause) {
        return cause.names().contains(RookCause.MakesMistakes.ASSUMES_8X8);
    }

    @Override
    protected List<Cause> fromProbes() {
        if (isStarter()) {
            return List.of(new Cause.NotWritten(Value.of(-1)));
        }
        // A model need not fit a board that has been shrunk to another size.
        boolean isTypical = shown.board().length == task.height() && shown.board()[0].length == task.width();
        List<BoardTrial> trials = isTypical ? Lists.join(List.of(shown), probes) : probes;
        if (trials.stream().allMatch(trial -> trial.reply().isLike(Reply.of(0)))) {
            return List.of(new RookCause.AlwaysZero(clues().stream()
                    .anyMatch(clue -> clue instanceof Clue.NeverReadBoard || clue instanceof Clue.Overwritten)));
        }
        boolean rookUnread = clues.flatMap(Clues::missedRook).isPresent();
        Optional<Cause> modelled = trials.stream().anyMatch(BoardTrial::failed)
                ? new MistakeMatcher(task, trials, rookUnread).cause()
                : Optional.empty();
        Optional<Cause> plain = fromShownCase();
        if (plain.isPresent()) {
            // The model of the same mistake also knows the directions. A size that is written in explains a crash on a
            // small board.
            return List.of(modelled.filter(
                            cause -> cause.names().equals(plain.get().names()) || (!isTypical && namesSize(cause)))
                    .orElse(plain.get()));
        }
        if (modelled.isPresent() || !shown.reply().hasValue()) {
            return modelled.stream().toList();
        }
        boolean wild = Math.abs((double) shown.count()) > 4.0 * task.squares();
        return wild ? List.of(new RookCause.WildAnswer()) : List.of();
    }

    @Override
    protected Optional<Cause> fromShownCase() {
        Reply reply = shown.reply();
        if (reply.kind() == Reply.Kind.OTHER_VALUE) {
            return Optional.of(new RookCause.NotAnInteger());
        }
        // With no trace, an index that fails against the board's own length will do.
        boolean offBoard = clues.isPresent()
                ? clues.get().offBoardRead().isPresent()
                : reply.isBadIndexInto(shown.board().length) || reply.isBadIndexInto(shown.board()[0].length);
        return offBoard ? Optional.of(new RookCause.ReadsOffBoard()) : Optional.empty();
    }

    @Override
    protected List<Finding> remarks(List<Cause> causes) {
        // The map of a solution that keeps state would be one of chance.
        PawnMap map = experiments
                .map
                .filter(unused -> evidence.probes().unsteady().isEmpty())
                .orElse(PawnMap.NONE);
        List<Finding> remarks =
                new ArrayList<>(List.of(new BoardReport(evidence.shown(), Board.of(shown.board()), task.rules(), map)));
        if (evidence.cutShortBy() != null) {
            return remarks;
        }
        if (experiments.map.isEmpty()) {
            remarks.add(new PawnMap.LeftOut());
        }
        if (shown.failed() && causes.stream().allMatch(RookCause.WildAnswer.class::isInstance)) {
            Leads.of(map, probes).ifPresent(remarks::add);
        }
        return remarks;
    }
}
