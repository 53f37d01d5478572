package dev.rooksight.check.diagnose;

import dev.rooksight.Board;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Rook;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Kind;
import dev.rooksight.check.solution.Trace.Read;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Compares a trace with the right walk, to find the square that decides the answer. Each sentence is a fact of
 * the trace, and none says that a square was unread unless the trace is complete.
 */
final class Clues {
    record Clue(@Nullable Square square, String words) {}

    private static final Pattern LENGTH = Pattern.compile("(?:length|len is) (\\d{1,9})\\b");

    private final Trial trial;
    private final Reply reply;
    private final Rules rules;
    private final boolean traced;
    private final boolean complete;
    private final List<Read> reads;
    private final String oddIndex;
    private final List<Ray> rays = new ArrayList<>();

    Clues(Trial trial, Rules rules, @Nullable Trace trace) {
        this.trial = trial;
        this.rules = rules;
        reply = trial.reply();
        traced = trace != null;
        complete = trace != null && trace.complete();
        reads = trace == null ? List.of() : trace.reads();
        oddIndex = trace == null ? "" : trace.oddIndex();
        for (Rook rook : traced ? rules.rooks(Board.of(trial.board())) : List.<Rook>of()) {
            rays.addAll(rook.rays());
        }
    }

    Optional<Clue> best() {
        if (!trial.failed() || !traced) {
            return Optional.empty();
        }
        if (!oddIndex.isEmpty()) {
            return clue(null, oddIndex);
        }
        if (reads.isEmpty()) {
            return clue(null, "It never read the board.").filter(clue -> complete && reply.answer() != null);
        }
        if (reply.kind() == Reply.Kind.TIMEOUT) {
            Read last = reads.get(reads.size() - 1);
            long times = reads.stream().filter(last::equals).count();
            return clue(last.square(), "It reads " + last.indexes() + " again and again.")
                    .filter(clue -> times > 20);
        }
        if (!reply.isInteger()) {
            return offBoardRead()
                    .flatMap(read -> clue(null, by(read) + read.indexes() + ", which is off the board."))
                    .or(this::missedRook);
        }
        return missedRook().or(reply.value() < trial.expected() ? this::tooLow : this::tooHigh);
    }

    /** A sentence, if the search is followed by a read that no ray leads to. */
    private String strayStart() {
        return reads.stream()
                .dropWhile(read -> read.kind() != Kind.SEARCH)
                .filter(read -> read.kind() != Kind.SEARCH)
                .findFirst()
                .filter(read -> isWalk(read) && rays.size() == 4)
                .map(Read::square)
                .filter(square -> rays.stream().allMatch(ray -> distance(ray, square) == Integer.MAX_VALUE))
                .map(square -> " Its walk began on " + square + ", outside the rook's row and column.")
                .orElse("");
    }

    /** With no trace, an index that fails against the board's own length will do. */
    boolean crashedOffBoard() {
        if (traced || reply.kind() != Reply.Kind.BAD_INDEX) {
            return offBoardRead().isPresent();
        }
        return LENGTH.matcher(reply.text())
                .results()
                .map(found -> Integer.parseInt(found.group(1)))
                .anyMatch(length -> length == trial.board().length || length == trial.board()[0].length);
    }

    private Optional<Read> offBoardRead() {
        return reads.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> reply.kind() == Reply.Kind.BAD_INDEX && last.square() == null)
                .filter(last -> reply.line() == 0 || last.line() == reply.line());
    }

    Optional<Clue> missedRook() {
        boolean searched = reads.stream().anyMatch(read -> read.kind() == Kind.SEARCH);
        return rays.stream()
                .map(Ray::from)
                .filter(rook -> complete && !wasRead(rook, read -> !searched || read.kind() == Kind.SEARCH))
                .findFirst()
                .flatMap(rook -> clue(
                        rook, (searched ? "Its search" : "It") + " never read " + rook + ", where a rook stands."));
    }

    private Optional<Clue> tooLow() {
        Optional<Clue> uncounted = Optional.empty();
        for (Ray ray : rays) {
            for (int distance = 1; distance <= ray.moves(); distance++) {
                Square square = ray.from().step(ray.direction(), distance);
                boolean piece = distance > ray.empty();
                if (!rules.countsMoves() && !(piece && ray.isCapture())) {
                    continue;
                }
                String what = square
                        + (piece ? ", the " + name(square) + " that the rook can take" : ", which the rook reaches")
                        + " going " + ray.direction();
                Optional<Clue> unread = unread(square, what);
                if (unread.isPresent()) {
                    return unread;
                }
                if (piece && reply.value() == 0 && uncounted.isEmpty() && wasRead(square, Clues::isWalk)) {
                    uncounted = clue(square, "It read " + what + ", yet did not count it.");
                }
            }
        }
        return uncounted;
    }

    private Optional<Clue> tooHigh() {
        for (Read read : rays.isEmpty() ? List.<Read>of() : reads) {
            Square square = read.square();
            if (square == null || !isWalk(read) || (!rules.countsMoves() && cell(square) != 'p')) {
                continue;
            }
            if (cell(square) != 'R' && rays.stream().noneMatch(ray -> distance(ray, square) <= ray.empty() + 1)) {
                String what = cell(square) == 'p' ? ", a pawn that" : ", which";
                return clue(square, by(read) + square + what + " the rook cannot reach" + why(read, square) + ".");
            }
            if (rays.size() == 4 && revisits(read)) {
                return clue(square, by(read) + square + " more than once.");
            }
        }
        return rays.stream()
                .filter(ray -> ray.end() == Ray.End.FRIEND)
                .flatMap(ray -> unread(
                        ray.square().orElseThrow(),
                        ray.square().orElseThrow() + ", the " + ray.piece().orElseThrow() + " that blocks the way "
                                + ray.direction())
                        .stream())
                .findFirst();
    }

    /** Whether the line came back to the square, and did not just look twice in one condition. */
    private boolean revisits(Read read) {
        return reads.subList(reads.indexOf(read), reads.lastIndexOf(read)).stream()
                .anyMatch(between -> !between.equals(read));
    }

    private String why(Read read, Square square) {
        if (!read.indexes().equals(square.toString())) {
            return ": its index was " + read.indexes() + ", and a negative one counts from the far edge";
        }
        return rays.stream()
                .filter(ray -> distance(ray, square) < Integer.MAX_VALUE)
                .findFirst()
                .map(ray -> ": the " + ray.piece().orElseThrow() + " on "
                        + ray.square().orElseThrow() + " is in the way")
                .orElse(": it is not in the rook's row or column");
    }

    private Optional<Clue> unread(Square square, String what) {
        if (!complete || wasRead(square, read -> read.kind() != Kind.SEARCH)) {
            return Optional.empty();
        }
        boolean searched = wasRead(square, read -> true);
        return clue(
                square,
                (searched ? "Only the search for the rook read " : "It never read ") + what + "." + strayStart());
    }

    /** How far along the ray's direction the square lies, blocked or not; the largest integer if it does not. */
    private static int distance(Ray ray, Square square) {
        int steps = Math.abs(square.row() - ray.from().row())
                + Math.abs(square.column() - ray.from().column());
        return ray.from().step(ray.direction(), steps).equals(square) ? steps : Integer.MAX_VALUE;
    }

    private boolean wasRead(Square square, Predicate<Read> test) {
        return reads.stream().anyMatch(read -> square.equals(read.square()) && test.test(read));
    }

    private static boolean isWalk(Read read) {
        return read.kind() == Kind.INDEXED;
    }

    private String name(Square square) {
        return cell(square) == 'p' ? "pawn" : new Piece(cell(square)).toString();
    }

    private char cell(Square square) {
        return Boards.get(trial.board(), square);
    }

    private static String by(Read read) {
        return (read.line() == 0 ? "It" : "Line " + read.line()) + " read ";
    }

    private static Optional<Clue> clue(@Nullable Square square, String words) {
        return Optional.of(new Clue(square, words));
    }
}
