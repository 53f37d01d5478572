package dev.rooksight.check.rook.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.diagnose.Evidence;
import dev.rooksight.check.diagnose.Probes;
import dev.rooksight.check.exercise.Case;
import dev.rooksight.check.exercise.Input;
import dev.rooksight.check.exercise.Value;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.Shown;
import dev.rooksight.check.rook.finding.BoardReport;
import dev.rooksight.check.rook.finding.PawnMap;
import dev.rooksight.check.rook.finding.RookCause;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Tracing;
import dev.rooksight.check.solution.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** From evidence to findings, with no solution run. The board is {@code R.p}, whose answer is 1. */
class RookDiagnosisTest {
    private static final Task TASK = new Task(3, 1, 1, Rules.PUZZLE);
    private static final Diagnostic WARNING = new Diagnostic(Location.of(2), "empty statement");
    private static final Choice OTHER = new Choice(2, "Other", 0);
    private static final SourceCode WARNED =
            new SourceCode(List.of(), Map.of(), List.of(WARNING, WARNING, WARNING), OTHER);

    private static Trial trial(Reply reply) {
        return new Trial(new Case(Input.of(new char[][] {{'R', '.', 'p'}}), Value.of(1)), reply);
    }

    /** Without the picture of the board. */
    private static List<Finding> findings(
            Reply reply, SourceCode code, Probes probes, Reply alone, Problem cutShortBy) {
        Shown shown = new Shown(trial(reply), true, Tracing.NOTHING, null, null, "");
        Evidence evidence = new Evidence(code, shown, probes, null, alone, false, cutShortBy);
        return new RookDiagnosis(evidence, TASK, new RookDiagnosis.Experiments(false, false, Optional.of(PawnMap.NONE)))
                .findings().stream()
                        .filter(finding -> !(finding instanceof BoardReport))
                        .toList();
    }

    private static List<Finding> findings(Reply reply) {
        return findings(reply, SourceCode.UNKNOWN, Probes.NONE, null, null);
    }

    @Test
    void anIndexIsOffTheBoardOnlyIfTheLengthIsTheBoards() {
        assertThat(findings(Reply.of(Reply.Kind.BAD_INDEX, "Index 3 out of bounds for length 3", null)))
                .contains(new RookCause.ReadsOffBoard());
        assertThat(findings(Reply.of(Reply.Kind.BAD_INDEX, "Index 4 out of bounds for length 4", null)))
                .hasOnlyElementsOfType(Outcome.Crashed.class);
    }

    @Test
    void warningsAreGivenOnlyWithAFailureAndAtMostTwo() {
        Finding warns = new Finding.CompilerWarns(WARNING);
        Finding several = new Finding.SeveralMethods(OTHER);
        assertThat(findings(Reply.of(1), WARNED, Probes.NONE, null, null))
                .containsExactly(new Outcome.PassedOne(Value.of(1)), several);
        assertThat(findings(Reply.of(0), WARNED, Probes.NONE, null, null))
                .containsExactly(new Outcome.WrongAnswer(Value.of(1), "0"), warns, warns, several);
    }

    @Test
    void onlyTwoDifferentAnswersProveKeptState() {
        Reply crash = Reply.of(Reply.Kind.CRASH, "oops", null);
        assertThat(findings(Reply.of(2), SourceCode.UNKNOWN, Probes.NONE, Reply.of(1), null))
                .endsWith(new Cause.KeepsState(), new Cause.DiffersWhenAlone(Reply.of(1)));
        assertThat(findings(Reply.of(2), SourceCode.UNKNOWN, Probes.NONE, crash, null))
                .containsExactly(new Outcome.WrongAnswer(Value.of(1), "2"), new Cause.DiffersWhenAlone(crash));
    }

    @Test
    void noModelIsComparedOnceTheEvidenceWasCutShort() {
        Probes zeros = new Probes(List.of(trial(Reply.of(0))), Optional.empty(), false);
        Problem slow = new Problem.TooSlow(1);
        assertThat(findings(Reply.of(0), SourceCode.UNKNOWN, zeros, null, null))
                .endsWith(new RookCause.AlwaysZero(false));
        assertThat(findings(Reply.of(0), SourceCode.UNKNOWN, zeros, null, slow))
                .containsExactly(new Outcome.WrongAnswer(Value.of(1), "0"), new Finding.CutShort(slow));
    }
}
