package dev.rooksight.check.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.Rules;
import dev.rooksight.check.Task;
import dev.rooksight.check.finding.Cause;
import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.finding.Outcome;
import dev.rooksight.check.finding.PawnMap;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trial;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** From evidence to findings, with no solution run. The board is {@code R.p}, whose answer is 1. */
class DiagnosisTest {
    private static final Task TASK = new Task(3, 1, 1, Rules.PUZZLE);
    private static final Diagnostic WARNING = new Diagnostic(Location.of(2), "empty statement");
    private static final Choice OTHER = new Choice(2, "Other", 0);
    private static final SourceCode WARNED =
            new SourceCode(List.of(), Map.of(), List.of(WARNING, WARNING, WARNING), OTHER);

    private static Trial trial(Reply reply) {
        return new Trial(new char[][] {{'R', '.', 'p'}}, 1, reply);
    }

    private static List<Finding> findings(
            Reply reply, SourceCode code, Probes probes, Reply alone, Problem cutShortBy) {
        return Diagnosis.of(new Evidence(
                TASK,
                code,
                trial(reply),
                true,
                null,
                probes,
                PawnMap.NONE,
                false,
                false,
                null,
                alone,
                false,
                false,
                cutShortBy));
    }

    private static List<Finding> findings(Reply reply) {
        return findings(reply, SourceCode.UNKNOWN, Probes.NONE, null, null);
    }

    @Test
    void anIndexIsOffTheBoardOnlyIfTheLengthIsTheBoards() {
        assertThat(findings(Reply.of(Reply.Kind.BAD_INDEX, "Index 3 out of bounds for length 3", null)))
                .contains(new Cause.ReadsOffBoard());
        assertThat(findings(Reply.of(Reply.Kind.BAD_INDEX, "Index 4 out of bounds for length 4", null)))
                .hasOnlyElementsOfType(Outcome.Crashed.class);
    }

    @Test
    void warningsAreGivenOnlyWithAFailureAndAtMostTwo() {
        Finding warns = new Finding.CompilerWarns(WARNING);
        Finding several = new Finding.SeveralMethods(OTHER);
        assertThat(findings(Reply.of(1), WARNED, Probes.NONE, null, null))
                .containsExactly(new Outcome.PassedBoard(1), several);
        assertThat(findings(Reply.of(0), WARNED, Probes.NONE, null, null))
                .containsExactly(new Outcome.WrongAnswer(1, "0"), warns, warns, several);
    }

    @Test
    void onlyTwoDifferentAnswersProveKeptState() {
        Reply crash = Reply.of(Reply.Kind.CRASH, "oops", null);
        assertThat(findings(Reply.of(2), SourceCode.UNKNOWN, Probes.NONE, Reply.of(1), null))
                .endsWith(new Cause.KeepsState(), new Cause.DiffersWhenAlone(Reply.of(1)));
        assertThat(findings(Reply.of(2), SourceCode.UNKNOWN, Probes.NONE, crash, null))
                .containsExactly(new Outcome.WrongAnswer(1, "2"), new Cause.DiffersWhenAlone(crash));
    }

    @Test
    void noModelIsComparedOnceTheEvidenceWasCutShort() {
        Probes zeros = new Probes(List.of(trial(Reply.of(0))), Optional.empty(), false);
        Problem slow = new Problem.TooSlow(1);
        assertThat(findings(Reply.of(0), SourceCode.UNKNOWN, zeros, null, null)).endsWith(new Cause.AlwaysZero(false));
        assertThat(findings(Reply.of(0), SourceCode.UNKNOWN, zeros, null, slow))
                .containsExactly(new Outcome.WrongAnswer(1, "0"), new Finding.CutShort(slow));
    }
}
