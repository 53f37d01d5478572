package dev.rooksight.internal.read.fen;

import static dev.rooksight.internal.RowValidator.MAX_SIDE;
import static dev.rooksight.internal.read.Text.DIGITS;
import static dev.rooksight.internal.read.Text.isOneOf;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Planes;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Finding;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
import dev.rooksight.text.Warning.Kind;
import java.util.ArrayList;
import java.util.List;

/** Reads the first word of each line that is shaped like a FEN's placement. */
public final class FenScanner extends Scanner {
    private static final String BREAKS = " \t\"',;:=()[]{}<>|";
    private static final String OTHER_LETTERS = "ACDEFGHIJLMOSTUVWXYZacdefghijlmostuvwxyz";
    private static final String LETTERS = "KQRBNPkqrbnp" + OTHER_LETTERS;
    private static final String IN_RANK = LETTERS + DIGITS + "~";

    private final PlainFen plain = new PlainFen();

    /** The ranks so far of a word that goes on in the next piece of a long line. */
    private List<String> carried = new ArrayList<>();

    private boolean hasFen;
    private boolean skipLine;
    private boolean pgn;

    /** How many more ranks would make the last FEN square, if it ended in a slash. */
    private int ranksMissing;

    private long strayLines;
    private long firstStrayLine;

    @Override
    protected boolean scanPlain(Bytes bytes, long line) {
        Planes planes = pgn || ranksMissing > 0 ? null : plain.read(bytes);
        return planes != null && report(new Finding.Ready(line, planes));
    }

    @Override
    protected void scan(Line line) {
        if (line.first()) {
            int start = line.skip(0, " \t");
            boolean tag = line.has(start, "[") && line.has(line.skip(start + 1, LETTERS), " \"");
            boolean fenTag = line.has(start, "[FEN ", "[Fen ", "[fen ");
            pgn |= tag && !fenTag;
            skipLine = line.has(start, "#") || (pgn && !fenTag);
            hasFen = false;
        }
        int first = line.first() ? line.skip(line.afterMarks(), BREAKS) : 0;
        for (int from = first, to; from < line.length() && !skipLine; from = to + 1) {
            to = line.find(from, BREAKS);
            String word = line.text().substring(from, to);
            int start = word.contains("lichess.org/") ? from + afterPath(word) : from;
            if (word.lastIndexOf('/') >= start - from || !carried.isEmpty()) {
                scanWord(line, start, to, from == first && line.skip(to, BREAKS) == line.length());
            }
        }
        // A line with no word, such as the bracket that closes a list, was not meant for a FEN.
        boolean stray = line.last() && !hasFen && !skipLine && Text.count(line.text(), Text::isWordPart) > 0;
        if (sure && stray && strayLines++ == 0) {
            firstStrayLine = line.number();
        }
    }

    private void scanWord(Line line, int from, int to, boolean alone) {
        // Punctuation around the word is no part of it, unless it stands in place of a rank.
        int firstSlash = Math.min(to, line.find(from, "/"));
        int lastRank = Math.max(from, line.text().lastIndexOf('/', to - 1) + 1);
        int start = line.skipBack(firstSlash, IN_RANK);
        int end = line.skip(lastRank, IN_RANK);
        start = start == firstSlash || !carried.isEmpty() ? from : start;
        end = end == lastRank && line.at(end) != '_' ? to : end;
        List<String> parts = carried;
        carried = new ArrayList<>();
        parts.addAll(Text.split(line.text().substring(start, end).replace("~", ""), "/"));
        boolean open = line.at(end - 1) == '/';
        if (open) {
            parts.remove(parts.size() - 1);
        }
        boolean withinLimits = parts.size() <= MAX_SIDE && Text.count(parts, part -> part.length() > MAX_SIDE) == 0;
        if (open && end == line.length() && !line.last() && withinLimits) {
            carried = parts;
        } else if (parts.size() > 1) {
            judge(new Placement(parts), line, start, end, alone);
        }
    }

    /** The index after an address's words, such as {@code lichess.org/analysis/standard/}. */
    private static int afterPath(String address) {
        int at = address.indexOf("lichess.org/");
        for (String part : Text.split(address.substring(at), "/")) {
            if (Text.count(part, OTHER_LETTERS) < 3) {
                break;
            }
            at += part.length() + 1;
        }
        return at;
    }

    private void judge(Placement fen, Line line, int start, int end, boolean alone) {
        int chessRanks = Text.count(fen.ranks, Placement::isChessRank);
        boolean even = fen.isEven();
        int side = line.skip(line.has(end, "[") ? line.find(end, " ") : end, " \t_+");
        boolean announced = isOneOf(line.at(side), "wb") && !Text.isWordPart(line.at(side + 1));
        // Paths, dates and fractions have slashes too, but seldom two of these signs, and letters beside digits.
        int signs = (even ? 1 : 0) + (fen.has("R") ? 1 : 0) + (chessRanks > 2 ? 1 : 0);
        boolean shaped = chessRanks > 4 || (signs > 1 && fen.has(LETTERS) && fen.has(DIGITS));
        boolean certain = shaped || (announced && signs + chessRanks > 0);
        boolean possible = alone && chessRanks == fen.ranks.size() && (even || fen.has(LETTERS));
        if (!certain && !possible) {
            return;
        }
        skipLine = hasFen;
        hasFen = true;
        if (skipLine) {
            String reason = "the line holds more than one FEN, and only the first was read; give each a line";
            warn(line.number(), Kind.SKIPPED_TEXT, reason);
            return;
        }
        boolean telling = chessRanks + (announced || (alone && fen.has("R")) ? 1 : 0) > 2;
        convincing |= chessRanks > 4 || (certain && telling && fen.width() > 2 && fen.has(LETTERS));
        try {
            checkJoint(fen, line, start - 1, line.skipBack(start - 1, IN_RANK + "/"), start);
            checkJoint(fen, line, end, end, line.skip(end + 1, IN_RANK + "/"));
            fen.check(line.number());
            accept(fen, line.number(), line.at(end - 1) == '/', !certain);
        } catch (Fault fault) {
            refuse(fault);
            skipLine = true;
        }
    }

    /** Refuses a FEN if the word beyond the character next to it looks like the rest of its ranks. */
    private static void checkJoint(Placement fen, Line line, int joint, int from, int to) {
        if (line.at(joint) < 0) {
            return;
        }
        String found = line.text().substring(joint, joint + 1);
        List<String> rest = Text.words(line.text().substring(from, to), "/" + found);
        rest.removeIf(rank -> !Placement.isChessRank(rank) || rank.equals("b"));
        int alike = Text.count(rest, rank -> Placement.width(rank, false) == fen.width());
        // After a last slash a bracket opens a pocket.
        boolean slash = (line.has(joint - 1, "/") || line.has(joint + 1, "/")) && line.at(to) != ']';
        if (slash ? !rest.isEmpty() : alike > 0 && fen.ranks.size() + alike == 8) {
            throw new Fault(line.number(), "found " + Fault.quote(found) + " between a FEN's ranks, expected only '/'");
        }
    }

    private void accept(Placement fen, long line, boolean endsInSlash, boolean doubtful) {
        int ranks = fen.ranks.size();
        if (!fen.pocket.isEmpty()) {
            warn(line, Kind.POCKET, Fault.quote(fen.pocket) + " after the eighth rank was ignored as a pocket");
        } else if (ranks == ranksMissing) {
            String advice = "if it is the rest of the one above, join the lines";
            warn(line, Kind.WRAPPED_FEN, "this FEN was read as a board of its own; " + advice);
        }
        ranksMissing = endsInSlash ? fen.width() - ranks : 0;
        if (ranks == 8) {
            report(fen.toRows(line), doubtful, false, false);
        } else {
            report(new Finding.Rows(line, () -> fen.toRows(line), doubtful, false, false));
        }
    }

    @Override
    protected boolean isInsideBoard() {
        return 2 * Text.count(carried, Placement::isChessRank) > carried.size();
    }

    @Override
    protected void finish() {
        if (strayLines > 0) {
            String lines = strayLines == 1 ? " line that holds no FEN" : " lines that hold no FEN; this is the first";
            warn(firstStrayLine, Kind.SKIPPED_TEXT, "skipped " + strayLines + lines);
        }
    }
}
