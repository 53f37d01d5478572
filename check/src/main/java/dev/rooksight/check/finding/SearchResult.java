package dev.rooksight.check.finding;

import dev.rooksight.check.solution.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of the search for the faulty lines. */
public sealed interface SearchResult extends Finding {
    /**
     * After a small edit of these lines, the solution passes its whole check. There may be other such edits.
     *
     * @param file the name of the helper file that has them; empty for the solution's own file
     * @param lines ascending
     * @param onlyAdds whether the edit is a new statement between the lines
     * @param fix the edit as a unified diff, if it was asked for
     */
    record Located(
            String file,

            List<Integer> lines,
            boolean onlyAdds,
            @Nullable String fix) implements SearchResult {
        public List<Location> locations() {
            return lines.stream().map(line -> new Location(file, line)).toList();
        }
    }

    record NotLocated() implements SearchResult {}

    /** The file is so long that too few edits could be tried. */
    record TooLong() implements SearchResult {}
}
