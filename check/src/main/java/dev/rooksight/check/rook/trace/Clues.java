package dev.rooksight.check.rook.trace;

import dev.rooksight.Piece;
import dev.rooksight.Ray;
import dev.rooksight.Rules;
import dev.rooksight.Square;
import dev.rooksight.check.rook.boards.BoardTrial;
import dev.rooksight.check.rook.boards.Boards;
import dev.rooksight.check.rook.finding.Clue;
import dev.rooksight.check.solution.Location;
import dev.rooksight.check.solution.Reply;
import dev.rooksight.check.solution.Trace;
import dev.rooksight.check.solution.Trace.Kind;
import dev.rooksight.check.solution.Trace.Read;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a trace with the right walk, to find the square that decides the answer. Each clue is a fact of the trace,
 * and none says that a square was unread unless the trace is complete.
 */
public final class Clues {
    /** A hang that reads one square more often than this is stuck on it. */
    private static final int MANY_READS = 20;

    private final BoardTrial trial;
    private final boolean smallest;
    private final Reply reply;
    private final Rules rules;
    private final Trace trace;
    private final List<Read> reads;
    private final List<Ray> rays;

    /** Lines that walk no ray. */
    private final Set<Location> scans;

    /** A smallest board stops failing if any piece is removed. */
    public Clues(BoardTrial trial, boolean smallest, Rules rules, Trace trace) {
        this.trial = trial;
        this.smallest = smallest;
        this.rules = rules;
        this.trace = trace;
        reply = trial.reply();
        reads = trace.reads();
        rays = Boards.rays(trial.board(), rules);
        scans = RookSearch.linesUpToRook(trace, trial.board());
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
        if (!reply.hasValue()) {
            return offBoardRead().or(this::missedRook);
        }
        return missedRook().or(trial.count() < trial.expected() ? this::tooLow : this::tooHigh);
    }

    /** Whether the search is followed by a read that no ray leads to. */
    private Optional<Clue> strayStart() {
        return reads.stream()
                .dropWhile(read -> !read.isSearch())
                .filter(read -> !read.isSearch())
                .findFirst()
                .filter(read -> isWalk(read) && rays.size() == 4)
                .map(Read::square)
                .filter(square -> cell(square) != 'R' && rayTowards(square) == null)
                .map(Clue.StartedElsewhere::new);
    }

    /** The read that crashed it, if that was off the board. */
    public Optional<Clue> offBoardRead() {
        return reads.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> reply.kind() == Reply.Kind.BAD_INDEX && last.square() == null)
                .filter(last -> reply.location() == null || last.at().equals(reply.location()))
                .map(Clue.ReadOffBoard::new);
    }

    public Optional<Clue> missedRook() {

        return rays.stream()
                .map(Ray::from)
                .filter(rook -> trace.complete() && readsOf(rook).findAny().isEmpty())
                .findFirst()
                .map(rook -> new Clue.MissedRook(rook));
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
                    return Optional.of(new Clue.MissedSquare(square, ray, piece, searchedBy(square)));
                }
                if (piece != null
                        && trial.count() == 0
                        && uncounted.isEmpty()
                        && readsOf(square).anyMatch(this::isWalk)) {
                    uncounted = Optional.of(new Clue.NotCounted(square, ray.direction(), piece));
                }
            }
        }
        Optional<Clue> overwritten = overwritten();
        return overwritten.isPresent() ? overwritten : uncounted;
    }

    /** The first read that would have met the piece at the end of a ray, had that not been written over. */
    private Optional<Clue> overwritten() {
        Map<Square, Piece> ends = new HashMap<>();
        rays.forEach(
                ray -> ray.square().ifPresent(end -> ends.put(end, ray.piece().orElseThrow())));
        for (int index = 0; index < reads.size(); index++) {
            Read read = reads.get(index);
            Piece piece = read.isSearch() ? null : ends.get(read.square());
            Trace.Write write = piece == null ? null : trace.overwriting(index).orElse(null);
            if (piece != null && write != null) {
                return Optional.of(new Clue.Overwritten(write, piece, read.at()));
            }
        }
        return Optional.empty();
    }

    private Optional<Clue> tooHigh() {
        if (rays.isEmpty()) {
            return Optional.empty();
        }
        return overwritten()
                .or(() -> IntStream.range(0, reads.size())
                        .filter(index -> isWalk(reads.get(index))
                                && trace.overwriting(index).isEmpty())
                        .mapToObj(reads::get)
                        .flatMap(read -> surplus(read).stream())
                        .findFirst())
                .or(this::missedBlocker);
    }

    /** A read that could have added too much. A pawn is known to matter only if the board passes without it. */
    private Optional<Clue> surplus(Read read) {
        Square square = read.square();
        boolean matters =
                square != null && (cell(square) == 'p' ? smallest : rules.countsMoves() && cell(square) == '.');
        if (square == null || !matters) {
            return Optional.empty();
        }
        if (rays.stream()
                .noneMatch(ray -> Boards.distance(ray, square) > 0 && Boards.distance(ray, square) <= ray.moves())) {
            return Optional.of(new Clue.ReadUnreachable(read, square, cell(square) == 'p', rayTowards(square)));
        }
        List<Location> readers =
                readsOf(square).filter(this::isWalk).map(Read::at).distinct().toList();
        // With one pawn on the board, and a right answer without it, that pawn counted more than once.
        boolean countedTwice = readers.size() > 1
                && !rules.countsMoves()
                && Boards.find(trial.board(), "p").size() == 1;
        return rays.size() == 4 && (countedTwice || revisits(square))
                ? Optional.of(new Clue.ReadTwice(readers, square))
                : Optional.empty();
    }

    private Optional<Clue> missedBlocker() {
        for (Ray ray : rays) {
            if (ray.end() == Ray.End.FRIEND && isUnwalked(ray.square().orElseThrow())) {
                Square square = ray.square().orElseThrow();
                return Optional.of(new Clue.MissedBlocker(square, ray, searchedBy(square)));
            }
        }
        return Optional.empty();
    }

    /** Whether the walk left the square and came back, and did not just look twice in a row. */
    private boolean revisits(Square square) {
        return reads.stream()
                .filter(this::isWalk)
                .dropWhile(read -> !square.equals(read.square()))
                .dropWhile(read -> square.equals(read.square()))
                .anyMatch(read -> square.equals(read.square()));
    }

    /** Whether it is certain that nothing but the search for the rook read the square. */
    private boolean isUnwalked(Square square) {
        return trace.complete() && readsOf(square).allMatch(Read::isSearch);
    }

    private @Nullable Location searchedBy(Square square) {
        return readsOf(square).map(Read::at).findFirst().orElse(null);
    }

    private @Nullable Ray rayTowards(Square square) {
        return rays.stream()
                .filter(ray -> Boards.distance(ray, square) > 0)
                .findFirst()
                .orElse(null);
    }

    private Stream<Read> readsOf(Square square) {
        return reads.stream().filter(read -> square.equals(read.square()));
    }

    private boolean isWalk(Read read) {
        return read.kind() == Kind.INDEXED && !scans.contains(read.at());
    }

    private char cell(Square square) {
        return Boards.get(trial.board(), square);
    }
}
