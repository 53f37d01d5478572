package dev.rooksight.check.diagnose;

import dev.rooksight.Board;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.boards.Coverage;
import dev.rooksight.check.boards.Examples;
import dev.rooksight.check.mistakes.Diagnosis;
import dev.rooksight.check.mistakes.MistakeMatcher;
import dev.rooksight.check.report.BoardReport;
import dev.rooksight.check.report.PlainText;
import dev.rooksight.check.report.Report;
import dev.rooksight.check.solution.CheckAbortedException;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Solution;
import dev.rooksight.check.solution.SourceCode;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** From the first failure to the report: confirms it, shrinks its board, gathers evidence, and names the cause. */
final class FailureAnalysis {
    private static final int MAX_WARNINGS = 2;

    private final Tester tester;
    private final Solution solution;
    private Trial shown;
    private boolean smallest;
    private @Nullable Integer examples;
    private @Nullable Trace trace;
    private List<String> map = List.of();
    private Probes probes = Probes.NONE;

    /** What is missing from the report, and why. */
    private String omission = "";

    FailureAnalysis(Tester tester, Trial first) {
        this.tester = tester;
        solution = tester.solution();
        shown = first;
    }

    /** The report on this one board, right or wrong. */
    Report show() {
        findTrace();
        return report(1, plainFinding());
    }

    /** @param index the failing board's place in the coverage */
    Report explain(Coverage coverage, int index, boolean wholeReport) {
        try {
            return report(index + 1, diagnose(coverage, index, wholeReport));
        } catch (CheckAbortedException e) {
            omission = "This report was cut short. " + e.reason();
            return report(index + 1, plainFinding());
        }
    }

    private Diagnosis diagnose(Coverage coverage, int index, boolean wholeReport) {
        List<char[][]> suspects = coverage.boards().subList(Math.max(0, index - 1), index + 1);
        Trial alone = tester.inspect(shown.board());
        if (!alone.reply().isLike(shown.reply())) {
            tryExamples();
            return keptState(suspects).orElseGet(() -> unsteady(alone.reply()));
        }
        shown = alone;
        shrink(coverage.piecesPassedBefore(index));
        List<Runnable> evidence = new ArrayList<>(List.of(this::findTrace, () -> probe(coverage)));
        if (wholeReport) {
            evidence.addAll(List.of(this::tryExamples, this::drawMap));
        }
        tester.together(evidence);
        if (probes.unsteady().isPresent()) {
            map = List.of();
            trace = null;
            smallest = false;
            return keptState(Boards.join(
                            suspects, List.<char[][]>of(probes.unsteady().get())))
                    .orElse(Diagnosis.KEEPS_STATE);
        }
        return name();
    }

    private void shrink(int passed) {
        char[][] small = Shrinker.shrink(tester, shown.board(), passed);
        boolean same =
                Boards.pieces(small).size() == Boards.pieces(shown.board()).size();
        Trial trial = same ? shown : tester.inspect(small);
        smallest = trial.failed();
        shown = smallest ? trial : shown;
    }

    private void findTrace() {
        trace = solution.trace(shown.board(), shown.reply())
                .map(found -> RookSearch.mark(found, shown.board(), solution.code()))
                .orElse(null);
    }

    private void tryExamples() {
        List<Trial> trials = tester.trials(Examples.of(tester.task()), reply -> true);
        examples = trials.isEmpty()
                ? null
                : (int) trials.stream().filter(trial -> !trial.failed()).count();
    }

    private void probe(Coverage coverage) {
        if (shown.reply().isInteger() || shown.reply().isCrash()) {
            probes = Probes.of(tester, coverage.boards());
        }
    }

    private void drawMap() {
        if (tester.task().squares() <= PawnMap.MAX_SQUARES) {
            map = PawnMap.of(tester, shown.board()).orElse(List.of());
            omission = map.isEmpty() ? "The pawn map is left out: too many of its boards crash or hang." : "";
        }
    }

    private Diagnosis name() {
        Diagnosis plain = plainFinding();
        if (probes.trials().isEmpty() || probes.cutShort()) {
            return plain.and(
                    probes.cutShort() ? "The search for its mistake was cut short: its crashes are slow." : "");
        }
        List<Trial> trials = new ArrayList<>(List.of(shown));
        trials.addAll(probes.trials());
        Diagnosis modelled =
                new MistakeMatcher(tester.task(), trials, clues().missedRook().isPresent()).diagnosis();
        if (!plain.mistakes().isEmpty()) {
            // The model of the same mistake also knows the directions.
            return modelled.mistakes().equals(plain.mistakes()) ? modelled : plain;
        }
        if (!modelled.words().isEmpty() || !shown.reply().isInteger()) {
            return modelled;
        }
        boolean wild =
                Math.abs((double) shown.reply().value()) > 4.0 * tester.task().squares();
        return modelled.and("No known mistake fits."
                + (wild ? " Such a number often comes from a variable that is never set." : ""));
    }

    /** What the one board shows by itself. */
    private Diagnosis plainFinding() {
        if (shown.reply().kind() == Reply.Kind.OTHER_VALUE) {
            return Diagnosis.NOT_AN_INTEGER;
        }
        return clues().crashedOffBoard() ? Diagnosis.READS_OFF_BOARD : Diagnosis.UNKNOWN;
    }

    private Clues clues() {
        return new Clues(shown, tester.task().rules(), trace);
    }

    /** The plainest proof of kept state is one board, given twice. */
    private Optional<Diagnosis> keptState(List<char[][]> suspects) {
        for (char[][] board : shown.reply().kind() == Reply.Kind.TIMEOUT ? List.<char[][]>of() : suspects) {
            List<Trial> twice = tester.trials(List.of(board, board), Reply::isInteger);
            Reply first = twice.get(0).reply();
            Trial second = twice.get(twice.size() - 1);
            if (second.reply().isInteger() && second.failed() && !first.isLike(second.reply())) {
                shown = second;
                return Optional.of(
                        Diagnosis.KEEPS_STATE.and("Given this one twice, its first answer is " + first.answer() + "."));
            }
        }
        return Optional.empty();
    }

    /** The board fails after others, and fares differently alone. */
    private Diagnosis unsteady(Reply alone) {
        Diagnosis finding = shown.reply().isInteger() && alone.isInteger() ? Diagnosis.KEEPS_STATE : plainFinding();
        return finding.and("Given this board alone, "
                + (alone.answer() == null ? "it fails: " + alone.text() : "it answers " + alone.answer()) + ".");
    }

    private Report report(int boards, Diagnosis diagnosis) {
        SourceCode code = solution.code();
        Board board = Board.of(shown.board());
        Optional<Clues.Clue> clue = clues().best();
        String warnings = code.warnings().stream()
                .limit(shown.failed() ? MAX_WARNINGS : 0)
                .map(warning -> sentence("The compiler warns of " + warning))
                .collect(Collectors.joining(" "));
        String message = Stream.of(
                        sentence(outcome()),
                        clue.map(Clues.Clue::words).orElse(""),
                        diagnosis.words(),
                        shown.failed() ? solution.advice(shown.reply()) : "",
                        warnings,
                        code.note(),
                        omission)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
        BoardReport details = new BoardReport(
                board,
                tester.task().rules(),
                shown.expected(),
                shown.reply(),
                smallest,
                diagnosis.mistakes(),
                List.copyOf(diagnosis.directions()),
                map,
                trace,
                clue.map(Clues.Clue::square).orElse(null),
                solution.literal().of(board));
        return new Report(
                shown.verdict(), boards, message, examples, shown.reply().line(), code, details);
    }

    private String outcome() {
        Reply reply = shown.reply();
        String where = reply.line() == 0 ? "" : "line " + reply.line();
        return switch (shown.verdict()) {
            case PASS -> "Right on this board: it answered " + reply.answer();
            case CRASH -> "Crashed: " + (where.isEmpty() ? "" : where + ": ") + reply.text();
            case TIMEOUT -> "Timed out: " + reply.text() + (where.isEmpty() ? "" : ", and is stuck on " + where);
            default ->
                "Expected " + shown.expected() + ", but it answered "
                        + ("".equals(reply.answer())
                                ? "a blank line"
                                : PlainText.shorten(String.valueOf(reply.answer()), 100));
        };
    }

    private static String sentence(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }
}
