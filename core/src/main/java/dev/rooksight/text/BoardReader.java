package dev.rooksight.text;

import dev.rooksight.Board;
import dev.rooksight.Side;
import dev.rooksight.internal.CellCounts;
import dev.rooksight.internal.Decoding;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Planes;
import dev.rooksight.internal.Row;
import dev.rooksight.internal.RowValidator;
import dev.rooksight.internal.Squares;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Finding;
import dev.rooksight.internal.read.NotationChoice;
import dev.rooksight.internal.read.Strict;
import dev.rooksight.internal.read.array.ArrayScanner;
import dev.rooksight.internal.read.fen.FenScanner;
import dev.rooksight.internal.read.grid.GridScanner;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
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
    private final NotationChoice findings;
    private String source = "";
    private boolean strict;
    private Side side = Side.WHITE;
    private Consumer<? super Warning> warnings = warning -> {};
    private BooleanSupplier idle = () -> false;

    private BoardReader(Supplier<Reader> text, @Nullable Bytes bytes) {
        findings = new NotationChoice(text, bytes, new ArrayScanner(), new FenScanner(), new GridScanner());
    }

    /** Reads UTF-8, or UTF-16 that has a byte-order mark. */
    public static BoardReader of(InputStream in) {
        Bytes bytes = new Bytes(in);
        return new BoardReader(() -> Decoding.reader(bytes), bytes);
    }

    public static BoardReader of(String text) {
        return new BoardReader(() -> new StringReader(text), null);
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
     * Lets a pipe or a socket be answered while it is open. The notation is chosen after the first 64 KiB,
     * or as soon as a board is complete and this says that no more input is coming for now. It may wait.
     */
    public BoardReader answerWhenIdle(BooleanSupplier idle) {
        this.idle = idle;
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
            Finding finding = findings.next(idle);
            for (; finding instanceof Finding.Note note; finding = findings.next(idle)) {
                warn(kindOf(note), note.line(), note.reason());
            }
            if (finding == null) {
                return Optional.empty();
            }
            Board board = toBoard(finding);
            if (strict) {
                Strict.check(board, finding.line());
            }
            return Optional.of(board);
        } catch (Fault fault) {
            throw new BoardFormatException(source, fault.line(), fault.reason());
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

    private static Warning.Kind kindOf(Finding.Note note) {
        return switch (note.kind()) {
            case BLANK_ROWS -> Warning.Kind.BLANK_ROWS;
            case SKIPPED_TEXT -> Warning.Kind.SKIPPED_TEXT;
            case WRAPPED_FEN -> Warning.Kind.WRAPPED_FEN;
            case POCKET -> Warning.Kind.POCKET;
            case OTHER_NOTATION -> Warning.Kind.OTHER_NOTATION;
        };
    }

    private Board toBoard(Finding finding) {
        if (finding instanceof Finding.Ready ready) {
            Planes planes = ready.planes();
            long black = planes.occupied() & ~planes.white();
            boolean rook = (planes.rooks() & (side == Side.WHITE ? ~black : black)) != 0;
            checkCase(ready.line(), rook, planes.pawns() != 0 && black == 0);
            return Board.adopt(planes);
        } else if (finding instanceof Finding.Rows found) {
            List<Row> rows = found.rows().get();
            Squares squares = RowValidator.squares(rows, findings.isFen(), this::mended);
            CellCounts total = new CellCounts();
            for (Row row : rows) {
                total = total.plus(row);
            }
            checkCase(
                    found.line(), total.has(side == Side.WHITE ? 'R' : 'r'), total.has('P') && !total.hasBlackPiece());
            if (found.layout().textSkipped()) {
                checkSize(squares, found.line(), rows.get(rows.size() - 1).line());
            }
            return Board.adopt(
                    squares.turned(found.layout().upsideDown(), found.layout().mirrored()));
        }
        throw new Fault(finding.line(), ((Finding.Refusal) finding).reason());
    }

    private void mended(Fault row) {
        if (strict) {
            throw new Fault(row.line(), row.reason() + "; the puzzle's board is 8 x 8");
        }
        warn(Warning.Kind.MENDED_ROW, row.line(), row.reason() + "; it holds no piece, so it was read as an empty row");
    }

    /** Whatever makes a reader lose a row or a column, the result is a board of an unexpected size. */
    private void checkSize(Squares squares, long firstLine, long lastLine) {
        if (!strict && (squares.width() != 8 || squares.height() != 8)) {
            String lines = firstLine == lastLine ? "line " + firstLine : "lines " + firstLine + " to " + lastLine;
            warn(
                    Warning.Kind.UNUSUAL_SIZE,
                    firstLine,
                    "read a board of " + squares.width() + " x " + squares.height() + " (width x height) from " + lines
                            + ", and skipped text on or next to its rows. If that size is wrong, remove the text");
        }
    }

    private void checkCase(long line, boolean hasRook, boolean allUpperCase) {
        // Under strict rules a white rook is missing by error, and not by warning.
        if (!findings.isFen() && (!hasRook || allUpperCase) && !(strict && side == Side.WHITE)) {
            String rook = side == Side.WHITE ? "no white rook 'R'" : "no black rook 'r'";
            String found = "the board has " + (hasRook ? "white pawns 'P' and no black piece" : rook);
            warn(
                    Warning.Kind.LETTER_CASE,
                    line,
                    found + ". Letter case is colour: upper case is white, lower is black");
        }
    }

    private void warn(Warning.Kind kind, long line, String reason) {
        warnings.accept(new Warning(kind, source, line, reason));
    }
}
