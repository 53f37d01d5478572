package dev.rooksight.run.driver;

import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.BoardList;
import dev.rooksight.check.solution.Reply;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Asks a program that holds many edited versions of a solution. To its driver it is one solution, whose method is {@link
 * #METHOD}. Each board has two more rows at its end, which start with the digits of a version's number in base 64,
 * counted from the character {@code 0}. The method takes those rows off, and calls that version.
 */
public final class CandidateRunner {
    public static final String METHOD = "rookTry";

    /** Counting steps ends nearly every hang at once. One that escapes it costs the whole timeout. */
    private static final int MAX_HANGS = 3;

    private static final int MAX_RESTARTS = 40;
    private static final int EAGER_BOARDS = 1 << 10;

    private final Driver driver;
    private int hangs;
    private int restarts;

    public CandidateRunner(Driver driver) {
        this.driver = driver;
    }

    /** Whether so many versions have hung or ended their process that no more are run. */
    public boolean hasGivenUp() {
        return hangs >= MAX_HANGS || restarts >= MAX_RESTARTS;
    }

    /** For each of these versions, its answer to each board. That is negative where it gives none that could be a count. */
    public int[][] answers(List<Integer> versions, List<char[][]> boards) {
        int each = boards.size();
        int[][] answers = new int[versions.size()][each];
        Stream.of(answers).forEach(row -> Arrays.fill(row, -1));
        BoardList all = BoardList.of(
                Boards.lazy(versions.size() * each, at -> numbered(boards.get(at % each), versions.get(at / each))));
        int[] next = {0};
        Predicate<Reply> listener = reply -> {
            int at = next[0]++;
            answers[at / each][at % each] =
                    reply.isInteger() && reply.value() == (int) reply.value() ? (int) reply.value() : -1;
            boolean hung = reply.kind() == Reply.Kind.TIMEOUT;
            if (hung || reply.restarts()) {
                hangs += hung ? 1 : 0;
                next[0] = (at / each + 1) * each;
                return false;
            }
            return true;
        };
        // In bulk, answers are buffered, so when the process dies the version to blame is found by going on eagerly.
        for (Mode mode = Mode.BULK; next[0] < all.size() && !hasGivenUp(); ) {
            int end = mode == Mode.BULK ? all.size() : Math.min(all.size(), next[0] + EAGER_BOARDS);
            Driver.Run run = driver.run(all.part(next[0], end), mode, driver.limits.timeout(), listener);
            restarts += next[0] < all.size() ? 1 : 0;
            mode = mode == Mode.BULK && !run.stopped ? Mode.EAGER : Mode.BULK;
        }
        return answers;
    }

    private static char[][] numbered(char[][] board, int version) {
        char[][] longer = Arrays.copyOf(board, board.length + 2);
        for (int digit = 0; digit < 2; digit++) {
            longer[board.length + digit] = new char[board[0].length];
            Arrays.fill(longer[board.length + digit], (char) ('0' + (digit == 0 ? version / 64 : version % 64)));
        }
        return longer;
    }
}
