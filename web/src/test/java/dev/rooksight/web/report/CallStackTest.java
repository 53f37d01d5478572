package dev.rooksight.web.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CallStackTest {
    private static Step step(int line, String function, int depth, boolean beginsCall) {
        return new Step(Location.of(line), function, depth, beginsCall, 0, 0, Map.of());
    }

    @Test
    void onlyTheCallsOfARecursiveFunctionAreNumbered() {
        List<Step> steps = List.of(
                step(2, "solve", 1, true),
                step(5, "half", 2, true),
                step(6, "half", 2, false),
                step(5, "half", 3, true),
                step(5, "half", 3, true),
                step(9, "size", 4, true),
                step(7, "half", 2, false));
        CallStack calls = new CallStack(steps);
        List<String> described = new ArrayList<>();
        for (Step step : steps) {
            boolean isNew = calls.advance(step) == null;
            assertThat(isNew).isEqualTo(step.beginsCall());
            described.add(calls.describe());
        }
        assertThat(described)
                .containsExactly(
                        "solve",
                        "call 1 of half, made on line 2",
                        "call 1 of half, made on line 2",
                        "call 2 of half, made on line 6 inside call 1",
                        "call 3 of half, made on line 6 inside call 1",
                        "size",
                        "call 1 of half, made on line 2");
    }

    @Test
    void afterSkippedStepsNoCallerIsNamedThatMayHaveReturned() {
        List<Step> steps = List.of(step(2, "solve", 1, true), step(5, "find", 2, true), step(5, "find", 3, true));
        CallStack calls = new CallStack(steps);
        steps.forEach(calls::advance);
        calls.skip();
        calls.advance(step(6, "find", 4, false));
        assertThat(calls.describe()).isEqualTo("call 3 of find");
    }
}
