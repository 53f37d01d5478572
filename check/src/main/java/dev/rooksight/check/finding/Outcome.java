package dev.rooksight.check.finding;

import dev.rooksight.check.exercise.Value;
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
            case PASS -> new PassedOne(trial.expected());
            case CRASH -> new Crashed(new Diagnostic(reply.location(), reply.text()));
            case TIMEOUT -> new TimedOut(reply.text(), reply.location());
            case WRONG, UNRUNNABLE -> new WrongAnswer(trial.expected(), String.valueOf(reply.answer()));
        };
    }

    /** One that only some exercise can tell. */
    non-sealed interface Own extends Outcome, Finding.Own {}

    record PassedAll(int cases) implements Outcome {}

    /** It was given one input only. */
    record PassedOne(Value answer) implements Outcome {}

    record WrongAnswer(Value expected, String answer) implements Outcome {}

    record Crashed(Diagnostic error) implements Outcome {}

    /** It gave no answer. The words say which limit it reached. */
    record TimedOut(String words, @Nullable Location stuckAt) implements Outcome {}

    record Aborted(Problem problem) implements Outcome {}
}
