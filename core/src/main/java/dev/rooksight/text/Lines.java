package dev.rooksight.text;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Judge;
import dev.rooksight.internal.Planes;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The first stage of reading: bytes to lines, in a buffer of bounded size. */
final class Lines {
    /** A longer line comes in pieces. This holds the widest grid row, drawn in boxes. */
    static final int MAX_PIECE = 1 << 18;

    private static final int LONG = 256;
    private static final byte NOT_CELL = 1;
    private static final byte MARKUP = 2;
    private static final byte SLASH = 4;
    private static final byte LINE_END = -1;
    private static final byte[] KINDS = new byte[256];

    static {
        for (int b = 0; b < KINDS.length; b++) {
            boolean cell = b == Cells.EMPTY || Cells.isChessLetter(b);
            KINDS[b] = cell ? 0 : Markup.mayStartWith(b) ? NOT_CELL | MARKUP : NOT_CELL;
        }
        KINDS['/'] = NOT_CELL | SLASH;
        KINDS['\n'] = LINE_END;
        KINDS['\r'] = LINE_END;
    }

    final Line line = new Line();
    private final PlainFen fen = new PlainFen();
    private InputStream in;
    private byte[] buffer = new byte[1 << 12];
    private int position;
    private int limit;
    private long discarded;
    private boolean started;
    private boolean ended;
    private boolean afterReturn;
    private boolean markup;
    private @Nullable Planes plainFen;
    private boolean unbroken;

    Lines(InputStream in) {
        this.in = in;
    }

    /**
     * Moves {@link #line} on; false at the end of the input.
     *
     * @param expectFen whether {@link PlainFen} gets the first look, so that what it takes is not read twice
     */
    boolean next(boolean expectFen) throws IOException {
        if (!started) {
            start();
        }
        if (afterReturn && (position < limit || fill()) && buffer[position] == '\n') {
            position++;
        }
        int kinds = 0;
        Planes planes = expectFen && line.last ? fen.read(buffer, position, limit) : null;
        int length = planes == null ? 0 : fen.end() - position;
        do {
            byte[] bytes = buffer;
            bytes[limit] = '\n';
            int index = length == 0 && line.onlyCells && line.end - line.start > LONG
                    ? skipCells(position)
                    : position + length;
            for (int kind = KINDS[bytes[index] & 0xFF]; kind != LINE_END; kind = KINDS[bytes[++index] & 0xFF]) {
                kinds |= kind;
            }
            length = index - position;
        } while (position + length == limit && length < MAX_PIECE && fill());

        boolean terminated = position + length < limit;
        if (length == 0 && !terminated && line.last) {
            afterReturn = false;
            return false;
        }
        line.first = line.last;
        line.last = terminated || length < MAX_PIECE;
        line.number += line.first ? 1 : 0;
        line.bytes = buffer;
        line.start = position;
        line.end = line.last ? position + length : cut();
        line.onlyCells = kinds == 0 && planes == null;
        plainFen = line.last && (kinds & (MARKUP | SLASH)) == 0 ? planes : null;
        markup = (kinds & MARKUP) != 0;
        unbroken = !line.last && line.end == limit && Cells.of(buffer[limit - 1]) != Cells.BLANK && !isBreak(limit - 1);
        afterReturn = terminated && buffer[line.end] == '\r';
        position = terminated ? line.end + 1 : line.end;
        return true;
    }

    /** Whether the line holds a byte that {@link Markup} must look at. */
    boolean hasMarkup() {
        return markup;
    }

    /** The line's board, if it is a plain FEN and nothing else needs a look. */
    @Nullable
    Planes plainFen() {
        return plainFen;
    }

    /** Whether this piece is one huge word, with nowhere to cut it. */
    boolean isUnbroken() {
        return unbroken;
    }

    long bytesRead() {
        return discarded + position;
    }

    /** After one long row of a grid comes another, mostly of dots, which can be passed many at a time. */
    private int skipCells(int from) {
        int to = Math.min(limit, from + Judge.MAX_SIDE);
        int index = Cells.nextPiece(buffer, from, to);
        while (index < to && KINDS[buffer[index] & 0xFF] == 0) {
            index = Cells.nextPiece(buffer, index + 1, to);
        }
        return index;
    }

    /** Where to end a piece so that no cell, rank, tag or character is cut in two. */
    private int cut() {
        int space = limit;
        for (int index = limit - 1; index > position; index--) {
            if (isBreak(index)) {
                return index + 1;
            }
            if (buffer[index] == ' ' && space == limit) {
                space = index + 1;
            }
        }
        return space;
    }

    private boolean isBreak(int index) {
        return buffer[index] == ',' || buffer[index] == ']' || (buffer[index] == '/' && buffer[index - 1] != '<');
    }

    private void start() throws IOException {
        started = true;
        while (limit < 2 && fill()) {
            // A pipe may give the byte-order mark a byte at a time.
        }
        int mark = limit < 2 ? 0 : (buffer[0] & 0xFF) << 8 | (buffer[1] & 0xFF);
        if (mark == 0xFEFF || mark == 0xFFFE) {
            in = new Utf16Input(Arrays.copyOfRange(buffer, 2, limit), in, mark == 0xFEFF);
            limit = 0;
        }
    }

    /** Reads more, keeping the unfinished line and one spare byte for a line end. */
    private boolean fill() throws IOException {
        if (ended) {
            return false;
        }
        if (limit == buffer.length - 1) {
            byte[] next = buffer.length > MAX_PIECE ? buffer : new byte[Math.min(4 * buffer.length, MAX_PIECE) + 1];
            System.arraycopy(buffer, position, next, 0, limit - position);
            buffer = next;
            discarded += position;
            limit -= position;
            position = 0;
        }
        int count = in.read(buffer, limit, buffer.length - 1 - limit);
        ended = count < 0;
        limit += Math.max(count, 0);
        return !ended;
    }
}
