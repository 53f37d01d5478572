package dev.rooksight.check;

import dev.rooksight.Direction;
import dev.rooksight.Square;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a solution. Different bugs fail on the same small board, so a mistake is named
 * only if it gives the solution's own reply on every one of some thousands of varied boards.
 *
 * @param passing a board that differs little from the failing one, and passes
 */
record Diagnosis(@Nullable Mistake mistake, Set<Direction> directions, String words, Optional<char[][]> passing) {
    static final Diagnosis NONE = new Diagnosis(null, Set.of(), "", Optional.empty());

    static final Diagnosis KEEPS_STATE = new Diagnosis(
            Mistake.KEEPS_STATE,
            Set.of(),
            "It " + Mistake.KEEPS_STATE.words() + ". Look for a static or global variable, or one that is never set.",
            Optional.empty());

    private static final int MAX_CRASHES = 80;
    private static final int PROBED_SQUARES = 400_000;
    private static final int REPEATS = 50;
    private static final Pattern BAD_INDEX = Pattern.compile(
            "(?i)index|out.of.(range|bound)|range_check|buffer-(over|under)flow|of (undefined|nil)|for nil|SEGV|signal 11");

    Diagnosis and(String sentence) {
        return new Diagnosis(mistake, directions, (words + " " + sentence).strip(), passing);
    }

    static Diagnosis of(Examiner examiner, Task task, List<char[][]> covered, char[][] failing, Reply reply) {
        if (!reply.answered() && !isBadIndex(reply)) {
            // No mistake does this, and each such board is slow to try. With any piece less, this one passed.
            Optional<char[][]> less =
                    Boards.find(failing, "pB").stream().findFirst().map(piece -> with(failing, piece, '.'));
            return new Diagnosis(null, Set.of(), "", less);
        }
        int count = Math.max(20, PROBED_SQUARES / Math.max(64, task.squares()));
        List<char[][]> probes = new ArrayList<>(Generator.samples(task, count));
        int stride = Math.max(1, covered.size() / count) | 1;
        for (int index = 0; index < covered.size(); index += stride) {
            probes.add(covered.get(index));
        }
        int repeats = Math.min(REPEATS, count);
        probes.addAll(List.copyOf(probes.subList(0, repeats)));
        List<Reply> replies = examiner.replies(probes, MAX_CRASHES);
        for (int index = 0; replies.size() == probes.size() && index < repeats; index++) {
            if (!replies.get(index).isLike(replies.get(probes.size() - repeats + index))) {
                return KEEPS_STATE;
            }
        }
        List<Trial> trials = new ArrayList<>(List.of(new Trial(failing, reply)));
        replies.forEach(each -> trials.add(new Trial(probes.get(each.index()), each)));
        List<char[][]> neighbours = neighbours(failing);
        List<Reply> near = examiner.replies(neighbours, MAX_CRASHES / 8);
        near.forEach(each -> trials.add(new Trial(neighbours.get(each.index()), each)));
        // One with the same answer shows the solution doing what it failed to do.
        Optional<char[][]> passing = near.stream()
                .filter(each -> !each.failed())
                .min(Comparator.comparing(each -> each.expected() != reply.expected()))
                .map(each -> neighbours.get(each.index()));

        // Failures first: they rule out a wrong guess soonest.
        trials.sort((one, other) ->
                Boolean.compare(other.reply().failed(), one.reply().failed()));
        List<Flaw> flaws = match(trials, task);
        Set<Direction> directions = EnumSet.noneOf(Direction.class);
        flaws.forEach(flaw -> directions.addAll(flaw.directions()));
        if (flaws.isEmpty()) {
            return new Diagnosis(null, directions, Traits.shared(trials, task), passing);
        }
        String words = "It "
                + String.join(
                        ". It also ",
                        flaws.stream().map(flaw -> flaw.words(task)).toList()) + ".";
        Mistake first = flaws.get(0).mistake();
        Mistake last = flaws.get(flaws.size() - 1).mistake();
        // In Python a negative index wraps, so that one missing bounds test shows as both of these.
        if (first == last || (first == Mistake.WRAPS_AROUND && last == Mistake.READS_OFF_BOARD)) {
            return new Diagnosis(last, directions, words, Optional.empty());
        }
        return new Diagnosis(null, Set.of(), "It behaves as if it made two mistakes. " + words, passing);
    }

    /** The one flaw, or failing that the two, that reproduce every reply. */
    private static List<Flaw> match(List<Trial> trials, Task task) {
        for (Flaw flaw : Flaw.ALL) {
            if (reproduces(List.of(flaw), trials, task)) {
                return List.of(flaw);
            }
        }
        for (int one = 0; task.squares() <= 400 && one < Flaw.ALL.size(); one++) {
            for (int other = one + 1; other < Flaw.ALL.size(); other++) {
                List<Flaw> both = List.of(Flaw.ALL.get(one), Flaw.ALL.get(other));
                if (reproduces(both, trials, task)) {
                    return both;
                }
            }
        }
        return List.of();
    }

    private static boolean reproduces(List<Flaw> flaws, List<Trial> trials, Task task) {
        for (Trial trial : trials) {
            int answer = FaultyWalk.answer(trial.board(), task.rules(), flaws);
            Reply reply = trial.reply();
            boolean same = answer == FaultyWalk.OFF_BOARD
                    ? isBadIndex(reply)
                    : reply.answered() && reply.text().equals(Integer.toString(answer));
            if (!same) {
                return false;
            }
        }
        return true;
    }

    private static boolean isBadIndex(Reply reply) {
        return reply.verdict() == Verdict.CRASH
                && BAD_INDEX.matcher(reply.text()).find();
    }

    /** The board with one piece changed, removed, or moved a square, or with all of them moved. */
    private static List<char[][]> neighbours(char[][] board) {
        List<char[][]> moved = new ArrayList<>();
        List<char[][]> changed = new ArrayList<>();
        List<Square> pieces = Boards.pieces(board);
        for (Square piece : pieces.stream().limit(8).toList()) {
            char letter = Boards.get(board, piece);
            for (Direction direction : Direction.values()) {
                Square to = piece.step(direction, 1);
                if (Boards.contains(board, to) && Boards.get(board, to) == '.') {
                    moved.add(with(with(board, piece, '.'), to, letter));
                }
            }
            if (letter != 'R') {
                changed.add(with(board, piece, letter == 'p' ? 'B' : 'p'));
                changed.add(with(board, piece, '.'));
            }
        }
        for (Direction direction : Direction.values()) {
            if (pieces.stream().allMatch(piece -> Boards.room(board, piece, direction) > 0)) {
                char[][] shifted = Boards.copy(board);
                pieces.forEach(piece -> Boards.set(shifted, piece, '.'));
                pieces.forEach(piece -> Boards.set(shifted, piece.step(direction, 1), Boards.get(board, piece)));
                moved.add(shifted);
            }
        }
        changed.addAll(moved);
        return changed;
    }

    private static char[][] with(char[][] board, Square square, char cell) {
        char[][] copy = Boards.copy(board);
        Boards.set(copy, square, cell);
        return copy;
    }
}
