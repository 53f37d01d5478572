package dev.rooksight.text;

import dev.rooksight.Board;
import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Planes;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins the stages, and chooses the notation. All three scanners read the first 64 KiB side by side;
 * the best of those that found something then reads on alone, so nothing is read twice.
 */
final class Scanning {
    private static final int WINDOW = 1 << 16;

    private static final String NO_BOARD = """
            found no board. Write one in any of these notations:
              array  [[".","p"],[".","R"]]
              grid   .p    (a line a row; '.' is an empty square)
                     .R
              FEN    1p/1R  (a line that starts with # is a comment)""";

    private final Lines lines;

    private final Markup markup = new Markup(this::scan);

    private final Scanner arrays = new ArrayScanner();
    private final Scanner fens = new FenScanner();

    /** Best first. */
    private List<Scanner> candidates = List.of(arrays, fens, new GridScanner());

    private @Nullable Scanner chosen;
    private long controls;
    private boolean ended;

    Scanning(InputStream in) {
        lines = new Lines(in);
    }

    /** Null at the end of the input. */
    @Nullable
    Finding next() throws IOException {
        while (!ended && (chosen == null || chosen.findings.isEmpty())) {
            ended = !lines.next((chosen == null ? fens.showsNotation() : chosen == fens) && !markup.isOpen());
            Planes plain = lines.plainFen();
            if (ended) {
                candidates.forEach(Scanner::finish);
            } else if (plain != null) {
                Finding ready = new Finding.Ready(Board.adopt(plain), lines.line.number);
                if (chosen != null) {
                    return ready;
                }
                fens.findings.add(ready);
                arrays.scan(lines.line);
            } else if (lines.hasMarkup() || markup.isOpen()) {
                markup.pass(lines.line);
            } else {
                scan(lines.line);
            }
            if (chosen == null) {
                choose();
            }
        }
        return chosen == null ? null : chosen.findings.poll();
    }

    private void scan(Line line) {
        if (chosen != null) {
            chosen.scan(line);
            return;
        }
        for (Scanner candidate : candidates) {
            candidate.scan(line);
            if (candidate == fens && fens.showsNotation()) {
                // No grid can win now, and grids are the slowest to scan.
                return;
            }
        }
    }

    private void choose() {
        Line line = lines.line;
        for (int index = line.start; lines.hasMarkup() && !ended && index < line.end; index++) {
            controls += line.at(index) < ' ' && line.at(index) != '\t' ? 1 : 0;
        }
        if (!ended && lines.bytesRead() < WINDOW) {
            return;
        }
        for (Scanner candidate : candidates) {
            if (chosen == null && candidate.showsNotation()) {
                chosen = candidate;
            }
        }
        // A title such as "R/B" above a grid is no FEN; with no grid, it is the best reading left.
        for (Scanner candidate : candidates) {
            if (chosen == null && !candidate.findings.isEmpty() && !isBinary()) {
                chosen = candidate;
            }
        }
        if (chosen != null) {
            candidates = List.of(chosen);
        } else if (isBinary()) {
            giveUp(0, "found no board: this is binary data, expected UTF-8 text, or UTF-16 with a byte-order mark");
        } else if (ended) {
            giveUp(0, NO_BOARD);
        } else if (lines.isUnbroken()) {
            giveUp(line.number, "the line is too long for a board: the limit is 16,384 squares a side");
        }
    }

    private boolean isBinary() {
        return controls > 16 + lines.bytesRead() / 16;
    }

    private void giveUp(long line, String reason) {
        ended = true;
        throw new Fault(line, reason);
    }
}
