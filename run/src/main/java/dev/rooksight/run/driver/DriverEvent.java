package dev.rooksight.run.driver;

import dev.rooksight.Square;
import dev.rooksight.check.solution.Choice;
import dev.rooksight.check.solution.Diagnostic;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Mismatch;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A line that a driver writes. {@link Protocol} says what each means. */
public sealed interface DriverEvent {
    record Warning(Diagnostic warning) implements DriverEvent {}

    record CompileError(Diagnostic error) implements DriverEvent {}

    record Failed(List<Mismatch> mismatches) implements DriverEvent {}

    record Missing(List<Diagnostic> errors) implements DriverEvent {}

    record Chose(Choice choice) implements DriverEvent {}

    record Ready() implements DriverEvent {}

    record Answer(String json) implements DriverEvent {}

    record OtherAnswer(String words) implements DriverEvent {}

    record Crash(Diagnostic error) implements DriverEvent {}

    record Hang(@Nullable Location location) implements DriverEvent {}

    record VersionFailed() implements DriverEvent {}

    record GaveUp(String sentences) implements DriverEvent {}

    /** What a driver writes only while it traces. */
    sealed interface Traced extends DriverEvent {}

    record Read(Location at, int row, @Nullable Integer column, boolean bulk) implements Traced {}

    record Write(Location at, Square square, String value) implements Traced {}

    record OddIndex(Location at, String index) implements Traced {}

    record Step(
            Location at, String function, int depth, boolean beginsCall, int readsBefore, Map<String, String> values)
            implements Traced {}

    record Unseen() implements Traced {}
}
