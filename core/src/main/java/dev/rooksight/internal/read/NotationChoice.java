package dev.rooksight.internal.read;

import static dev.rooksight.internal.read.Confidence.CERTAIN;
import static dev.rooksight.internal.read.Confidence.LIKELY;
import static dev.rooksight.internal.read.Confidence.POSSIBLE;

import dev.rooksight.internal.Fault;
import java.io.Reader;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Joins the stages, and chooses the notation. All three scanners read the first 64 KiB side by side;
 * the best of those that found something then reads on alone, so nothing is read twice.
 */
public final class NotationChoice {
    private static final int WINDOW = 1 << 16;

    private final @Nullable Bytes bytes;
    private final Lines lines;
    private final Markup markup = new Markup(this::scan);
    private final Surroundings around = new Surroundings();
    private final Scanner arrays;
    private final Scanner fens;
    private final Scanner grids;

    /** Best first. */
    private List<Scanner> scanners;

    private @Nullable Scanner chosen;
    private boolean unbroken;
    private boolean warned;
    private boolean answered;
    private boolean ended;

    /** @param bytes what the text is decoded from, if anything */
    public NotationChoice(Supplier<Reader> text, @Nullable Bytes bytes, Scanner arrays, Scanner fens, Scanner grids) {
        lines = new Lines(text);
        this.bytes = bytes;
        this.arrays = arrays;
        this.fens = fens;
        this.grids = grids;
        scanners = List.of(arrays, fens, grids);
    }

    public boolean isFen() {
        return chosen == fens;
    }

    /** Null at the end of the input. If the input is {@code idle}, a board does not wait for 64 KiB more. */
    public @Nullable Finding next(BooleanSupplier idle) {
        while (true) {
            Finding finding = chosen == null ? null : chosen.findings.poll();
            boolean onlyPossible = finding instanceof Finding.Rows rows && rows.confidence() == POSSIBLE;
            if (finding == null && !ended) {
                readLine(idle);
            } else if (finding == null && !answered) {
                throw giveUp(0, around.noBoard());
            } else if (!onlyPossible || acceptsPossible()) {
                answered |= !(finding instanceof Finding.Note);
                return finding;
            }
        }
    }

    /** What could be code counts only in an input with no code; an array, only among few names and if none is surer. */
    private boolean acceptsPossible() {
        return !around.hasCode && (chosen != arrays || (!arrays.hasFound(LIKELY) && !around.hasManyNames()));
    }

    private void readLine(BooleanSupplier idle) {
        if (bytes == null || !scanPlain(bytes)) {
            Line line = lines.next();
            ended = line == null;
            if (line == null) {
                scanners.forEach(Scanner::finish);
            } else {
                if (scanners.size() > 1) {
                    around.noteRaw(line);
                }
                unbroken = line.length() == Lines.MAX_PIECE;
                markup.pass(line);
            }
        }
        if (scanners.size() > 1) {
            choose(idle);
        }
    }

    /** While the choice is open, only a plain array or FEN is sure to be a mere gap to the other scanners. */
    private boolean scanPlain(Bytes next) {
        Scanner leader = arrays.hasFound(LIKELY) ? arrays : fens.hasFound(LIKELY) ? fens : null;
        Scanner best = scanners.size() == 1 ? chosen : leader;
        if (best == null || !lines.isDrained() || markup.isOpen() || !next.hasLine()) {
            return false;
        }
        int from = next.position;
        boolean taken = best.scanPlain(next, lines.number + 1);
        lines.number += taken ? 1 : 0;
        around.length += next.position - from;
        if (taken && scanners.size() > 1) {
            scan(new Line("", lines.number, true, true));
        }
        return taken;
    }

    private void scan(Line line) {
        if (chosen == null) {
            around.note(line, Text.count(scanners, Scanner::isInsideBoard) > 0);
        }
        int before = arrays.findings.size();
        scanners.get(0).scan(line);
        // An array's rows are not also a grid's, unless they are strings with no bracket around them.
        boolean taken = scanners.size() > 1
                && (arrays.findings.size() > before || arrays.isInsideBoard())
                && !arrays.hasOnlyLooseStrings();
        for (Scanner scanner : scanners.subList(1, scanners.size())) {
            if (taken) {
                scanner.skip(line.number());
            } else {
                scanner.scan(line);
            }
        }
    }

    private void choose(BooleanSupplier idle) {
        boolean due = ended || around.length >= WINDOW;
        boolean drained = bytes != null && bytes.isDrained();
        for (Scanner scanner : scanners) {
            if (chosen == null && (due || drained) && showsBoard(scanner, due) && (due || idle.getAsBoolean())) {
                chosen = scanner;
            }
        }
        // What is only possible counts if it is all that the input has. A title such as "R/B" gives way to a tiny grid.
        for (Scanner scanner : due && chosen == null ? List.of(fens, arrays, grids) : List.<Scanner>of()) {
            if (!around.isLittleBeside(scanner.findings.size())) {
                // If prose has no board, a fault says more than that does.
                boolean prose = ended && !around.hasCode && !around.isBinary();
                scanner.findings.removeIf(finding -> !prose || !(finding instanceof Finding.Refusal));
            }
            chosen = scanner.findings.isEmpty() ? chosen : scanner;
        }
        if (chosen != null) {
            warnOfOthers(chosen);
            scanners = due ? List.of(chosen) : scanners;
        } else if (due && around.isBinary()) {
            ended = true;
        } else if (unbroken) {
            throw giveUp(lines.number, "the line is too long for a board: the limit is 16,384 squares a side");
        }
    }

    /** @param due whether the choice must be made now, so that a board counts before its end is seen */
    private boolean showsBoard(Scanner scanner, boolean due) {
        // YAML quotes some rows and leaves others bare. Only the grid has them all.
        if (scanner.hasOnlyLooseStrings() && grids.rowsFound() > scanner.rowsFound()) {
            return false;
        } else if (around.outweighs(scanner.findings.size())) {
            return scanner.hasFound(CERTAIN);
        }
        return scanner.hasFound(LIKELY) || (due && scanner.isInsideBoard());
    }

    private void warnOfOthers(Scanner winner) {
        long first = Long.MAX_VALUE;
        for (Scanner other : scanners) {
            for (long line : other == winner ? List.<Long>of() : other.wholeBoards) {
                first = line < first && !winner.wholeBoards.contains(line) ? line : first;
            }
        }
        if (first < Long.MAX_VALUE && !warned) {
            warned = true;
            String notation = winner == arrays ? "arrays" : winner == fens ? "FEN" : "grids";
            String reason = "passed over this board: an input has one notation, and this one is read as " + notation;
            winner.findings.addFirst(new Finding.Note(first, Finding.Note.Kind.OTHER_NOTATION, reason));
        }
    }

    private Fault giveUp(long line, String reason) {
        ended = true;
        answered = true;
        return new Fault(line, reason);
    }
}
