package dev.rooksight.check;

import dev.rooksight.Board;
import dev.rooksight.check.Examiner.Alone;
import dev.rooksight.text.Notation;
import java.util.List;

/** From the first failure to the report: confirms it, shrinks its board, and asks for a diagnosis. */
final class Inquiry {
    private final Task task;
    private final Coverage coverage;
    private final Program program;
    private final Examiner examiner;
    private final Reply first;
    private char[][] board;
    private Alone shown;
    private boolean smallest;

    Inquiry(Task task, Coverage coverage, Program program, Examiner examiner, Reply first) {
        this.task = task;
        this.coverage = coverage;
        this.program = program;
        this.examiner = examiner;
        this.first = first;
        board = coverage.boards().get(first.index());
        shown = new Alone(first, "");
    }

    Report report() {
        try {
            return report(diagnose());
        } catch (Abandoned tooSlow) {
            return report(Diagnosis.NONE);
        }
    }

    private Diagnosis diagnose() {
        if (!program.hasDriver() && first.answered() && !first.isInteger()) {
            // From here on its lines are out of step with the boards, so nothing more can be learned.
            return Diagnosis.NONE.and("Print one integer for each board, and all else on standard error.");
        }
        Alone alone = examiner.alone(board);
        if (!alone.reply().isLike(first)) {
            return unsteady(alone.reply());
        }
        shown = alone;
        Shrinker shrinker = new Shrinker(examiner, task, board);
        shrinker.shrink(coverage.piecesPassedBefore(first.index()));
        if (Boards.pieces(shrinker.board()).size() < Boards.pieces(board).size()) {
            alone = examiner.alone(shrinker.board());
            if (!alone.reply().failed()) {
                return Diagnosis.KEEPS_STATE;
            }
            board = shrinker.board();
            shown = alone;
        }
        smallest = true;
        return Diagnosis.of(examiner, task, coverage.boards(), board, shown.reply());
    }

    /** The board fails after others, and fares differently alone. The plainest proof is one board twice. */
    private Diagnosis unsteady(Reply alone) {
        for (int index = Math.max(0, first.index() - 1); first.answered() && index <= first.index(); index++) {
            char[][] repeated = coverage.boards().get(index);
            List<Reply> twice = examiner.replies(List.of(repeated, repeated), 1);
            if (twice.size() == 2 && twice.get(1).failed() && !twice.get(0).isLike(twice.get(1))) {
                board = repeated;
                shown = new Alone(twice.get(1), "");
                return Diagnosis.KEEPS_STATE.and("Given this one twice, its first answer is "
                        + twice.get(0).text() + ".");
            }
        }
        String after = "Given this board again, in a process of its own, " + (alone.answered() ? "it answers " : "")
                + alone.text() + "."
                + (program.hasDriver() || first.answered() ? "" : " A command must answer every line of its input.");
        return (first.answered() && alone.answered() ? Diagnosis.KEEPS_STATE : Diagnosis.NONE).and(after);
    }

    private Report report(Diagnosis diagnosis) {
        Reply reply = shown.reply();
        Board failing = Board.of(board);
        Language language = program.language();
        String what = switch (reply.verdict()) {
            case CRASH -> "Crashed: " + reply.text();
            case TIMEOUT -> "Timed out: " + reply.text();
            default ->
                "Expected " + reply.expected() + ", but it answered "
                        + (reply.text().isEmpty() ? "a blank line" : reply.text());
        };
        Report.Failure failure = new Report.Failure(
                failing,
                reply.expected(),
                reply.answered() ? reply.text() : null,
                diagnosis.mistake(),
                List.copyOf(diagnosis.directions()),
                smallest,
                diagnosis.passing().map(Board::of).orElse(null),
                language == null ? Notation.ARRAY.write(failing) : language.literal(failing),
                shown.printed());
        String message = (what + (what.endsWith(".") ? " " : ". ") + diagnosis.words()).strip();
        return new Report(reply.verdict(), first.index() + 1, message, failure);
    }
}
