package dev.rooksight.check.diagnose;

import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Clue;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.mistakes.MistakeMatcher;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import dev.rooksight.check.trace.Clues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The function from evidence to findings. It runs nothing. */
final class Diagnosis {
    private static final int MAX_WARNINGS = 2;

    private final Evidence evidence;
    private final Trial shown;
    private final Reply reply;
    private final Optional<Clues> clues;

    private Diagnosis(Evidence evidence) {
        this.evidence = evidence;
        shown = evidence.shown();
        reply = shown.reply();
        clues = Optional.ofNullable(evidence.trace())
                .map(trace ->
                        new Clues(shown, evidence.smallest(), evidence.task().rules(), trace));
    }

    static List<Finding> of(Evidence evidence) {
        return new Diagnosis(evidence).findings();
    }

    private List<Finding> findings() {
        List<Finding> findings = new ArrayList<>(List.of(Outcome.of(shown)));
        clues.ifPresent(found -> findings.addAll(found.best()));
        List<Cause> causes = causes();
        findings.addAll(causes);
        if (shown.failed()) {
            if (evidence.brokeLineRule()) {
                findings.add(new Finding.BrokeLineRule());
            }
            evidence.code().warnings().stream()
                    .limit(MAX_WARNINGS)
                    .map(Finding.CompilerWarns::new)
                    .forEach(findings::add);
        }
        findings.addAll(choiceOfMethod(evidence.code()));
        if (evidence.cutShortBy() != null) {
            findings.add(new Finding.CutShort(evidence.cutShortBy()));
        } else if (evidence.mapTooSlow()) {
            findings.add(new Finding.MapLeftOut());
        }
        if (shown.failed()
                && evidence.cutShortBy() == null
                && causes.stream().allMatch(Cause.WildAnswer.class::isInstance)) {
            Leads.of(evidence.map(), evidence.probes().trials()).ifPresent(findings::add);
        }
        return List.copyOf(findings);
    }

    static List<Finding> choiceOfMethod(SourceCode code) {
        return code.chosen() == null ? List.of() : List.of(new Finding.SeveralMethods(code.chosen()));
    }

    private List<Cause> causes() {
        List<Cause> causes = new ArrayList<>();
        Probes probes = evidence.probes();
        Reply alone = evidence.alone();
        if (evidence.cutShortBy() != null) {
            fromBoardAlone().ifPresent(causes::add);
        } else if (evidence.repeated() != null) {
            causes.add(new Cause.KeepsState());
            causes.add(new Cause.DiffersWhenRepeated(evidence.repeated()));
        } else if (alone != null) {
            boolean twoAnswers = reply.isInteger() && alone.isInteger();
            (twoAnswers ? Optional.<Cause>of(new Cause.KeepsState()) : fromBoardAlone()).ifPresent(causes::add);
            causes.add(new Cause.DiffersWhenAlone(alone));
        } else if (probes.unsteady().isPresent()) {
            causes.add(new Cause.KeepsState());
        } else if (evidence.rightOnSquares()) {
            causes.add(new Cause.AssumesSquare());
        } else if (evidence.rightOnlyOn8x8()) {
            // A model says more of how it fails, and a read off the board is only what comes of the size.
            List<Cause> modelled = probes.cutShort() || probes.trials().isEmpty() ? List.of() : fromModels();
            boolean namesSize =
                    modelled.stream().anyMatch(cause -> cause.names().contains(Cause.MakesMistakes.ASSUMES_8X8));
            causes.addAll(namesSize ? modelled : List.of(new Cause.RightOnlyOn8x8()));
        } else if (probes.cutShort()) {
            fromBoardAlone().ifPresent(causes::add);
            causes.add(new Cause.SlowCrashes());
        } else if (probes.trials().isEmpty()) {
            fromBoardAlone().ifPresent(causes::add);
        } else {
            causes.addAll(fromModels());
        }
        return causes;
    }

    private List<Cause> fromModels() {
        // A model need not fit a board that has been shrunk to another size.
        boolean isTypical = shown.board().length == evidence.task().height()
                && shown.board()[0].length == evidence.task().width();
        List<Trial> trials = new ArrayList<>(isTypical ? List.of(shown) : List.of());
        trials.addAll(evidence.probes().trials());
        Trace trace = evidence.trace();
        // Real code may answer -1 too, as when it never finds the rook. But it looks at the board.
        if (alwaysAnswers(-1, trials) && (trace == null || trace.reads().isEmpty())) {
            return List.of(new Cause.NotWritten());
        } else if (alwaysAnswers(0, trials)) {
            return List.of(new Cause.AlwaysZero(clues.stream()
                    .flatMap(found -> found.best().stream())
                    .anyMatch(clue -> clue instanceof Clue.NeverReadBoard || clue instanceof Clue.Overwritten)));
        }
        boolean rookUnread = clues.flatMap(Clues::missedRook).isPresent();
        Optional<Cause> modelled = trials.stream().anyMatch(Trial::failed)
                ? new MistakeMatcher(evidence.task(), trials, rookUnread).cause()
                : Optional.empty();
        Optional<Cause> plain = fromBoardAlone();
        if (plain.isPresent()) {
            // The model of the same mistake also knows the directions. A size that is written in explains a crash on a
            // small board.
            return List.of(modelled.filter(
                            cause -> cause.names().equals(plain.get().names())
                                    || (!isTypical && cause.names().contains(Cause.MakesMistakes.ASSUMES_8X8)))
                    .orElse(plain.get()));
        }
        if (modelled.isPresent() || !reply.isInteger()) {
            return modelled.stream().toList();
        }
        boolean wild = Math.abs((double) reply.value()) > 4.0 * evidence.task().squares();
        return wild ? List.of(new Cause.WildAnswer()) : List.of();
    }

    private static boolean alwaysAnswers(int answer, List<Trial> trials) {
        return trials.stream().allMatch(trial -> trial.reply().isLike(Reply.of(answer)));
    }

    /** What the one board shows by itself. */
    private Optional<Cause> fromBoardAlone() {
        if (reply.kind() == Reply.Kind.OTHER_VALUE) {
            return Optional.of(new Cause.NotAnInteger());
        }
        // With no trace, an index that fails against the board's own length will do.
        boolean offBoard = clues.isPresent()
                ? clues.get().offBoardRead().isPresent()
                : reply.isBadIndexInto(shown.board().length) || reply.isBadIndexInto(shown.board()[0].length);
        return offBoard ? Optional.of(new Cause.ReadsOffBoard()) : Optional.empty();
    }
}
