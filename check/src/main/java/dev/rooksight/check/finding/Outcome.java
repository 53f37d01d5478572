package dev.rooksight.check.finding;

import dev.rooksight.check.boards.Coverage;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Problem;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trial;
import org.jspecify.annotations.Nullable;

/** What came of running the solution. Every report begins with one. */
public sealed interface Outcome extends Finding {
    static Outcome of(Trial trial) {
        Reply reply = trial.reply();
        return switch (trial.verdict()) {
            case PASS -> new PassedBoard(reply.value());
            case CRASH -> new Crashed(new Diagnostic(reply.location(), reply.text()));
            case TIMEOUT -> new TimedOut(reply.text(), reply.location());
            case WRONG, UNRUNNABLE -> new WrongAnswer(trial.expected(), String.valueOf(reply.answer()));
        };
    }

    record PassedAll(Coverage.Parts boards) implements Outcome {}

    /** It was given one board only. */
    record PassedBoard(long answer) implements Outcome {}

    record WrongAnswer(int expected, String answer) implements Outcome {}

    record Crashed(Diagnostic error) implements Outcome {}

    /** It gave no answer. The words say which limit it reached. */
    record TimedOut(String words, @Nullable Location stuckAt) implements Outcome {}

    /** It gave no answer on a board of this size, though it is not stuck. The words say which limit it reached. */
    record TooSlow(String words, int width, int height) implements Outcome {}

    record Aborted(Problem problem) implements Outcome {}
}
