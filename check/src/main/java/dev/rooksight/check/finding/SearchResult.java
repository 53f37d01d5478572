package dev.rooksight.check.finding;

import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Steps.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of the search for the faulty lines. */
public sealed interface SearchResult extends Finding {
    /**
     * One place that an edit touches.
     *
     * @param lines those that it changes, ascending. If it adds a line, the two that this comes between, or the one above it
     */
    record Fault(List<Integer> lines, boolean isMissingLine) {}

    /**
     * After a small edit of these places, the solution passes its whole check. There may be other such edits.
     *
     * @param file the name of the helper file that has them; empty for the solution's own file
     * @param faults from the top down
     * @param shown the one of several whose fix alone gets the failing input right, if that is known
     * @param fix the edit as a unified diff, if it was asked for
     * @param wrongStep the step on the failing input after which the fixed code runs differently, if steps were recorded
     */
    record Located(
            String file,
            List<Fault> faults,
            @Nullable Fault shown,
            @Nullable String fix,
            @Nullable Step wrongStep) implements SearchResult {
        public Located withWrongStep(Step step) {
            return new Located(file, faults, shown, fix, step);
        }

        /** Those that the failing input needs fixed, as far as that is known. */
        public List<Fault> shownFaults() {
            return shown == null ? faults : List.of(shown);
        }

        /** The lines of those faults. For a missing line that is the one above it. */
        public List<Location> shownLines() {
            return shownFaults().stream()
                    .flatMap(fault -> locations(fault).stream().limit(fault.isMissingLine ? 1 : Long.MAX_VALUE))
                    .toList();
        }

        /** Those that are changed, or between which a line is added, ascending. */
        public List<Integer> lines() {
            return faults.stream()
                    .flatMap(fault -> fault.lines.stream())
                    .distinct()
                    .sorted()
                    .toList();
        }

        /** The lines that are changed, ascending. */
        public List<Location> changed() {
            return faults.stream()
                    .filter(fault -> !fault.isMissingLine)
                    .flatMap(fault -> locations(fault).stream())
                    .distinct()
                    .sorted()
                    .toList();
        }

        public List<Fault> missingLines() {
            return faults.stream().filter(Fault::isMissingLine).toList();
        }

        public List<Location> locations(Fault fault) {
            return fault.lines.stream().map(line -> new Location(file, line)).toList();
        }
    }

    record NotLocated() implements SearchResult {}

    /** The file is so long that too few edits could be tried. */
    record TooLong() implements SearchResult {}

    /** On another machine, the search might have found the lines. */
    sealed interface Unfinished extends SearchResult {}

    record OutOfTime() implements Unfinished {}

    /** There is no sandbox, and this line has a name that is not known to be harmless. */
    record NeedsSandbox(Location at, String name) implements Unfinished {}
}
