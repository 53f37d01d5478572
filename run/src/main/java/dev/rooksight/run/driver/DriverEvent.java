package dev.rooksight.run.driver;

import dev.rooksight.Square;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import dev.rooksight.check.solution.Reply;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A line that a driver writes. A driver is the small program that calls a solution in its own language. It gets four more
 * arguments: a file of boards, a file for its lines, a {@link Mode}, and the milliseconds that a board may take. Each
 * board is a line, with slashes between its rows.
 *
 * <p>Below, a PLACE is a line number, or 0 if none is known. For a helper file, its name follows in angle brackets. That of an
 * error may end in a colon and a column, and a tab in its WORDS begins a new line.
 *
 * <pre>
 * warning PLACE WORDS     first, any of the compiler's warnings
 * error PLACE WORDS       any of its errors, and then
 * failed [KIND DETAIL...] it does not compile, perhaps because of this {@link Mismatch}
 * missing [PLACE WORDS]   it has no such method, perhaps because of this error
 * chose 2 LINE [NAME]     of 2 definitions of the method, it runs the one on that line and in that class
 * ready                   then one of the next four for each board
 * 3                       an integer
 * ?VALUE                  any other answer
 * !PLACE WORDS            a crash
 * ~PLACE                  a hang. The driver may then exit
 * &#64;PLACE 0 1 [bulk]       while tracing, that line read [0][1]. A row off the board has no column
 * &#64;PLACE write 0 1 ['R']  while tracing, it set [0][1], to that value if it can be seen
 * &#64;PLACE odd NaN          while tracing, it used an index that is no integer
 * &#64;PLACE step 2 5 walk    it is about to run, 2 calls deep and after 5 reads, in the function walk. Each variable
 *                         follows as a tab, its name, a tab and its value
 * &#64;unseen                 while tracing, squares may have been read out of sight
 * #WORDS                  it cannot go on
 * </pre>
 */
public sealed interface DriverEvent {
    record Warning(Diagnostic warning) implements DriverEvent {}

    record CompileError(Diagnostic error) implements DriverEvent {}

    record Failed(List<Mismatch> mismatches) implements DriverEvent {}

    record Missing(List<Diagnostic> errors) implements DriverEvent {}

    record Chose(Choice choice) implements DriverEvent {}

    record Ready() implements DriverEvent {}

    record Answer(Reply reply) implements DriverEvent {}

    record Crash(Diagnostic error) implements DriverEvent {}

    record Hang(@Nullable Location location) implements DriverEvent {}

    record GaveUp(String sentences) implements DriverEvent {}

    /** What a driver writes only while it traces. */
    sealed interface Traced extends DriverEvent {}

    record Read(Location at, int row, @Nullable Integer column, boolean bulk) implements Traced {}

    record Write(Location at, Square square, String value) implements Traced {}

    record OddIndex(Location at, String index) implements Traced {}

    record Step(Location at, String function, int depth, int readsBefore, Map<String, String> values)
            implements Traced {}

    record Unseen() implements Traced {}
}
