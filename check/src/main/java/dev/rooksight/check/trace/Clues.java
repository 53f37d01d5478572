package dev.rooksight.check.trace;

import dev.rooksight.Board;
import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.boards.Boards;
import dev.rooksight.check.finding.Clue;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Kind;
import dev.rooksight.check.solution.Trace.Read;
import dev.rooksight.check.solution.Trial;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Compares a trace with the right walk, to find the square that decides the answer. Each clue is a fact of the trace,
 * and none says that a square was unread unless the trace is complete.
 */
public final class Clues {
    /** A hang that reads one square more often than this is stuck on it. */
    private static final int MANY_READS = 20;

    private final Trial trial;
    private final Reply reply;
    private final Rules rules;
    private final Trace trace;
    private final List<Read> reads;
    private final List<Ray> rays = new ArrayList<>();

    public Clues(Trial trial, Rules rules, Trace trace) {
        this.trial = trial;
        this.rules = rules;
        this.trace = trace;
        reply = trial.reply();
        reads = trace.reads();
        rules.rooks(Board.of(trial.board())).forEach(rook -> rays.addAll(rook.rays()));
    }

    /** The clue that says most about a failure, if there is one. After an unread square comes any stray start. */
    public List<Clue> best() {
        List<Clue> clues = new ArrayList<>();
        if (trial.failed()) {
            first().ifPresent(clues::add);
        }
        if (clues.stream().anyMatch(clue -> clue instanceof Clue.MissedSquare || clue instanceof Clue.MissedBlocker)) {
            strayStart().ifPresent(clues::add);
        }
        return clues;
    }

    private Optional<Clue> first() {
        if (trace.oddIndex() != null) {
            return Optional.of(new Clue.OddIndex(trace.oddIndex()));
        }
        if (reads.isEmpty()) {
            return trace.complete() && reply.answer() != null
                    ? Optional.of(new Clue.NeverReadBoard())
                    : Optional.empty();
        }
        if (reply.kind() == Reply.Kind.TIMEOUT) {
            Read last = reads.get(reads.size() - 1);
            return Collections.frequency(reads, last) > MANY_READS
                    ? Optional.of(new Clue.ReadEndlessly(last))
                    : Optional.empty();
        }
        if (!reply.isInteger()) {
            return offBoardRead().or(this::missedRook);
        }
        return missedRook().or(reply.value() < trial.expected() ? this::tooLow : this::tooHigh);
    }

    /** Whether the search is followed by a read that no ray leads to. */
    private Optional<Clue> strayStart() {
        return reads.stream()
                .dropWhile(read -> read.kind() != Kind.SEARCH)
                .filter(read -> read.kind() != Kind.SEARCH)
                .findFirst()
                .filter(read -> isWalk(read) && rays.size() == 4)
                .map(Read::square)
                .filter(square -> rays.stream().allMatch(ray -> distance(ray, square) == Integer.MAX_VALUE))
                .map(Clue.StartedElsewhere::new);
    }

    /** The read that crashed it, if that was off the board. */
    public Optional<Clue> offBoardRead() {
        return reads.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> reply.kind() == Reply.Kind.BAD_INDEX && last.square() == null)
                .filter(last -> reply.line() == 0 || last.line() == reply.line())
                .map(Clue.ReadOffBoard::new);
    }

    public Optional<Clue> missedRook() {
        boolean searched = reads.stream().anyMatch(read -> read.kind() == Kind.SEARCH);
        return rays.stream()
                .map(Ray::from)
                .filter(rook -> trace.complete() && !wasRead(rook, read -> !searched || read.kind() == Kind.SEARCH))
                .findFirst()
                .map(rook -> new Clue.MissedRook(rook, searched));
    }

    private Optional<Clue> tooLow() {
        Optional<Clue> uncounted = Optional.empty();
        for (Ray ray : rays) {
            for (int distance = 1; distance <= ray.moves(); distance++) {
                Square square = ray.from().step(ray.direction(), distance);
                Piece piece = distance > ray.empty() ? ray.piece().orElseThrow() : null;
                if (!rules.countsMoves() && (piece == null || !ray.isCapture())) {
                    continue;
                }
                if (isUnwalked(square)) {
                    return Optional.of(new Clue.MissedSquare(square, ray.direction(), piece, wasSearched(square)));
                }
                if (piece != null && reply.value() == 0 && uncounted.isEmpty() && wasRead(square, Clues::isWalk)) {
                    uncounted = Optional.of(new Clue.NotCounted(square, ray.direction(), piece));
                }
            }
        }
        return uncounted;
    }

    private Optional<Clue> tooHigh() {
        if (rays.isEmpty()) {
            return Optional.empty();
        }
        for (Read read : reads) {
            Square square = read.square();
            if (square == null || !isWalk(read) || (!rules.countsMoves() && cell(square) != 'p')) {
                continue;
            }
            if (cell(square) != 'R' && rays.stream().noneMatch(ray -> distance(ray, square) <= ray.empty() + 1)) {
                Ray blocked = rays.stream()
                        .filter(ray -> distance(ray, square) < Integer.MAX_VALUE)
                        .findFirst()
                        .orElse(null);
                return Optional.of(new Clue.ReadUnreachable(read, square, cell(square) == 'p', blocked));
            }
            if (rays.size() == 4 && revisits(read)) {
                return Optional.of(new Clue.ReadTwice(read, square));
            }
        }
        return missedBlocker();
    }

    private Optional<Clue> missedBlocker() {
        for (Ray ray : rays) {
            if (ray.end() == Ray.End.FRIEND && isUnwalked(ray.square().orElseThrow())) {
                Square square = ray.square().orElseThrow();
                return Optional.of(new Clue.MissedBlocker(
                        square, ray.direction(), ray.piece().orElseThrow(), wasSearched(square)));
            }
        }
        return Optional.empty();
    }

    /** Whether the line came back to the square, and did not just look twice in one condition. */
    private boolean revisits(Read read) {
        return reads.subList(reads.indexOf(read), reads.lastIndexOf(read)).stream()
                .anyMatch(between -> !between.equals(read));
    }

    /** Whether it is certain that nothing but the search for the rook read the square. */
    private boolean isUnwalked(Square square) {
        return trace.complete() && !wasRead(square, read -> read.kind() != Kind.SEARCH);
    }

    private boolean wasSearched(Square square) {
        return wasRead(square, read -> read.kind() == Kind.SEARCH);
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

    private char cell(Square square) {
        return Boards.get(trial.board(), square);
    }
}
