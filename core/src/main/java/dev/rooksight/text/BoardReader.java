package dev.rooksight.text;

import dev.rooksight.Board;
import dev.rooksight.Side;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.Squares;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads boards from any text that holds them: arrays in any language's spelling, grids, or FEN. It
 * holds one board at a time, so their number does not matter. It is not thread-safe, and leaves its
 * stream open.
 *
 * <pre>{@code
 * BoardReader reader = BoardReader.of(stream).named("boards.txt").onWarning(System.err::println);
 * for (Board board : reader) { ... }
 * }</pre>
 */
public final class BoardReader implements Iterable<Board> {
    private final Scanning scanning;
    private String source = "";
    private boolean strict;
    private Side side = Side.WHITE;
    private Consumer<? super Warning> warnings = warning -> {};
    private long line;

    private BoardReader(InputStream in) {
        scanning = new Scanning(in);
    }

    /** Reads UTF-8, or UTF-16 that has a byte-order mark. */
    public static BoardReader of(InputStream in) {
        return new BoardReader(in);
    }

    public static BoardReader of(String text) {
        return of(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    /**
     * The one board in a text.
     *
     * @throws BoardFormatException if the text has a bad board, no board, or several
     */
    public static Board parse(String text) {
        List<Board> boards = of(text).readAll();
        if (boards.size() > 1) {
            throw new BoardFormatException("", 0, "found " + boards.size() + " boards, expected one");
        }
        return boards.get(0);
    }

    /** Sets the name that messages give the input. */
    public BoardReader named(String source) {
        this.source = source;
        return this;
    }

    /** Whether to refuse all but the puzzle's own boards: 8×8, one {@code R}, and only {@code B}, {@code p} and dots. */
    public BoardReader strict(boolean strict) {
        this.strict = strict;
        return this;
    }

    /** Sets whose rooks are expected; an array or grid with none gets a warning. White by default. */
    public BoardReader expecting(Side side) {
        this.side = side;
        return this;
    }

    /** Sets who hears of warnings. By default nobody does. */
    public BoardReader onWarning(Consumer<? super Warning> warnings) {
        this.warnings = warnings;
        return this;
    }

    /**
     * The next board; none at the end of the input.
     *
     * @throws BoardFormatException for a bad board, or once for an input with no board. Call again to
     *     go on with the board after it.
     * @throws UncheckedIOException if the stream fails
     */
    public Optional<Board> next() {
        try {
            for (Finding finding = scanning.next(); finding != null; finding = scanning.next()) {
                Board board = judge(finding);
                if (board != null) {
                    if (strict) {
                        Strict.check(board, line);
                    }
                    return Optional.of(board);
                }
            }
            return Optional.empty();
        } catch (Fault fault) {
            throw new BoardFormatException(source, fault.line(), fault.reason());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All the boards that are left. It throws as {@link #next} does. */
    public List<Board> readAll() {
        List<Board> boards = new ArrayList<>();
        for (Board board : this) {
            boards.add(board);
        }
        return boards;
    }

    /** The boards that are left, each read when it is asked for. It throws as {@link #next} does. */
    @Override
    public Iterator<Board> iterator() {
        return new Iterator<>() {
            private Optional<Board> ahead = Optional.empty();

            @Override
            public boolean hasNext() {
                ahead = ahead.isPresent() ? ahead : BoardReader.this.next();
                return ahead.isPresent();
            }

            @Override
            public Board next() {
                Optional<Board> board = hasNext() ? ahead : Optional.empty();
                ahead = Optional.empty();
                return board.orElseThrow();
            }
        };
    }

    private @Nullable Board judge(Finding finding) {
        if (finding instanceof Finding.Ready ready) {
            line = ready.line();
            return ready.board();
        } else if (finding instanceof Finding.Ranks ranks) {
            line = ranks.line();
            return Board.adopt(Judge.squares(Placement.rows(ranks.ranks(), line), true, this::mended));
        } else if (finding instanceof Finding.Rows rows) {
            line = rows.rows().get(0).line();
            Squares squares = Judge.squares(rows.rows(), false, this::mended);
            checkCase(rows.rows());
            return Board.adopt(squares.turned(rows.upsideDown(), rows.mirrored()));
        } else if (finding instanceof Finding.Note note) {
            warnings.accept(new Warning(note.kind(), source, note.line(), note.reason()));
            return null;
        }
        throw ((Finding.Refusal) finding).fault();
    }

    private void mended(Fault row) {
        if (strict) {
            throw new Fault(row.line(), row.reason() + "; the puzzle's board is 8 x 8");
        }
        String reason = row.reason() + "; it holds no piece, so it was read as an empty row";
        warnings.accept(new Warning(Warning.Kind.MENDED_ROW, source, row.line(), reason));
    }

    private void checkCase(List<Row> rows) {
        char rook = side == Side.WHITE ? 'R' : 'r';
        boolean hasRook = false;
        boolean hasWhitePawn = false;
        boolean hasBlack = false;
        for (Row row : rows) {
            hasRook |= row.has(rook);
            hasWhitePawn |= row.has('P');
            hasBlack |= row.hasBlackPiece();
        }
        // Under strict rules a white rook is missing by error, and not by warning.
        if (!(strict && side == Side.WHITE) && (!hasRook || (hasWhitePawn && !hasBlack))) {
            String found = hasRook
                    ? "white pawns 'P' and no black piece"
                    : side == Side.WHITE ? "no white rook 'R'" : "no black rook 'r'";
            String reason = "the board has " + found + ". Letter case is colour: upper case is white, lower is black";
            warnings.accept(new Warning(Warning.Kind.LETTER_CASE, source, line, reason));
        }
    }
}
