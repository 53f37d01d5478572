package dev.rooksight.web.report;

import dev.rooksight.check.report.Sentences;
import dev.rooksight.check.solution.Steps.Step;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The calls that are under way as the steps of one run go by. Each function's calls are numbered as the steps show them. */
final class CallStack {
    /** @param last its latest step */
    private record Call(int number, Step last) {}

    private final NavigableMap<Integer, Call> byDepth = new TreeMap<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> recursive = new HashSet<>();

    /** A function's first call is numbered too if it later calls itself, so all the steps are gone through beforehand. */
    CallStack(List<Step> steps) {
        for (Step step : steps) {
            advance(step);
            if (!step.function().isEmpty() && enclosingCall(step).isPresent()) {
                recursive.add(step.function());
            }
        }
        byDepth.clear();
        counts.clear();
    }

    /** Goes on to this step. Returns the one before it in the same call, if there is one. */
    @Nullable
    Step advance(Step step) {
        byDepth.tailMap(step.depth(), step.beginsCall()).clear();
        Call call = byDepth.get(step.depth());
        if (call == null || !call.last.function().equals(step.function())) {
            byDepth.put(step.depth(), new Call(counts.merge(step.function(), 1, Integer::sum), step));
            return null;
        }
        byDepth.put(step.depth(), new Call(call.number, step));
        return call.last;
    }

    /** Steps are left out here, so only the outermost call is known to be still under way. */
    void skip() {
        byDepth.tailMap(1, false).clear();
    }

    /** Names the call of the step that was last advanced to, such as "call 3 of walk, made on line 5 inside call 2". */
    String describe() {
        Call call = byDepth.lastEntry().getValue();
        Step step = call.last;
        if (!recursive.contains(step.function())) {
            return step.function();
        }
        Call caller = byDepth.get(step.depth() - 1);
        return "call " + call.number + " of " + step.function()
                + (caller == null ? "" : ", made on " + Sentences.of(List.of(caller.last.at())))
                + enclosingCall(step)
                        .map(outer -> " inside call " + outer.number)
                        .orElse("");
    }

    private Optional<Call> enclosingCall(Step step) {
        return byDepth.headMap(step.depth(), false).descendingMap().values().stream()
                .filter(call -> call.last.function().equals(step.function()))
                .findFirst();
    }
}
