package dev.rooksight.check.rook.finding;

import dev.rooksight.check.finding.Finding;
import dev.rooksight.check.solution.Verdict;
import java.util.List;
import java.util.Set;

/**
 * How a solution does as one pawn is put on each free square in turn. A bug draws its own shape.
 *
 * @param rows {@code .} right, {@code +} too high, {@code -} too low, {@code !} no integer; pieces stand as letters
 * @param failures what lies behind the marks for no integer
 */
public record PawnMap(List<String> rows, Set<Verdict> failures) {
    public static final PawnMap NONE = new PawnMap(List.of(), Set.of());

    public boolean has(char mark) {
        return rows.stream().anyMatch(row -> row.indexOf(mark) >= 0);
    }

    /** One on which it never gives an integer tells nothing. */
    public boolean isWorthShowing() {
        return has('.') || has('+') || has('-');
    }

    /** Too many of its boards crash or hang. */
    public record LeftOut() implements Finding.Own {
        @Override
        public String words() {
            return "The pawn map is left out: too many of its boards crash or hang.";
        }
    }
}
