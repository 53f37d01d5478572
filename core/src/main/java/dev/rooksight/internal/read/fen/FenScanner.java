package dev.rooksight.internal.read.fen;

import static dev.rooksight.internal.RowValidator.MAX_SIDE;
import static dev.rooksight.internal.read.Text.DIGITS;
import static dev.rooksight.internal.read.Text.isOneOf;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Planes;
import dev.rooksight.internal.read.Bytes;
import dev.rooksight.internal.read.Confidence;
import dev.rooksight.internal.read.Finding;
import dev.rooksight.internal.read.Finding.Layout;
import dev.rooksight.internal.read.Finding.Note.Kind;
import dev.rooksight.internal.read.Line;
import dev.rooksight.internal.read.Scanner;
import dev.rooksight.internal.read.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the first word of each line that is shaped like a FEN's placement. */
public final class FenScanner extends Scanner {
    private static final String BREAKS = " \t\"',;:=()[]{}<>|";
    private static final String OTHER_LETTERS = "ACDEFGHIJLMOSTUVWXYZacdefghijlmostuvwxyz";
    private static final String LETTERS = "KQRBNPkqrbnp" + OTHER_LETTERS;
    private static final String IN_RANK = LETTERS + DIGITS + "~";

    private final PlainFen plain = new PlainFen();
    private final Pgn pgn = new Pgn();

    /** A FEN in another of a game's tags, which is read unless a FEN tag follows. */
    private @Nullable Placement fromOtherTag;

    private long lineOfOtherTag;

    /** The ranks so far of a word that goes on in the next piece of a long line. */
    private List<String> carried = new ArrayList<>();

    private boolean hasFen;
    private boolean skipLine;

    /** How many more ranks would make the last FEN square, if it ended in a slash. */
    private int ranksMissing;

    private long strayLines;
    private long firstStrayLine;

    @Override
    protected boolean scanPlain(Bytes bytes, long line) {
        Planes planes = pgn.isPgn() || ranksMissing > 0 ? null : plain.read(bytes);
        if (planes != null) {
            report(new Finding.Ready(line, planes), Confidence.LIKELY);
        }
        return planes != null;
    }

    @Override
    protected void scan(Line line) {
        if (line.first()) {
            pgn.next(line);
            if (pgn.gameHasFenTag()) {
                fromOtherTag = null;
            } else if (!pgn.isTag() && line.length() > 0) {
                endTags();
            }
            skipLine = line.has(line.skip(0, " \t"), "#") || (pgn.isBesideFenTags() && pgn.gameHasFenTag());
            hasFen = false;
        }
        int first = line.first() ? line.skip(line.afterMarks(), BREAKS) : 0;
        for (int from = first, to; from < line.length() && !skipLine; from = to + 1) {
            to = line.find(from, BREAKS);
            String word = line.text().substring(from, to);
            boolean lichess = word.contains("lichess.org/");
            boolean address = lichess || (line.has(from - 1, "://") && carried.isEmpty()) || word.startsWith("www.");
            int start = address ? from + afterPath(word) : from;
            if (word.lastIndexOf('/') >= start - from || !carried.isEmpty()) {
                boolean alone = from == first && line.skip(to, BREAKS) == line.length();
                scanWord(line, start, to, alone && (lichess || !address));
            }
        }
        // A line with no word, such as the bracket that closes a list, was not meant for a FEN.
        boolean stray = line.last() && !hasFen && !skipLine && Text.count(line.text(), Text::isWordPart) > 0;
        if (hasFound(Confidence.LIKELY) && stray && !pgn.isBesideFenTags() && strayLines++ == 0) {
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
            readFen(new Placement(parts), line, start, end, alone);
        }
    }

    /** The index after an address's host and folders, such as {@code //lichess.org/analysis/standard/}. */
    private static int afterPath(String address) {
        int at = 0;
        List<String> parts = Text.split(address, "/");
        for (int index = 0; index < parts.size() - 1 && isFolder(parts.get(index), parts.get(index + 1)); index++) {
            at += parts.get(index).length() + 1;
        }
        return at;
    }

    /** A rank may have any letters too, but then it is as wide as the next one. */
    private static boolean isFolder(String part, String next) {
        int otherLetters = Text.count(part, OTHER_LETTERS);
        boolean name = otherLetters > 0
                && Text.count(part, DIGITS) == 0
                && Placement.width(part, false) != Placement.width(next, false);
        return name || otherLetters > 2 || part.contains(".") || Text.count(part, IN_RANK) == 0;
    }

    private void endTags() {
        if (fromOtherTag != null) {
            accept(fromOtherTag, lineOfOtherTag, false, Confidence.CERTAIN);
            fromOtherTag = null;
        }
    }

    private static Confidence confidence(Placement fen, Line line, int end, boolean alone) {
        int chessRanks = Text.count(fen.ranks, Placement::isChessRank);
        boolean even = fen.isEven();
        int side = line.skip(line.has(end, "[") ? line.find(end, " ") : end, " \t_+");
        boolean announced = isOneOf(line.at(side), "wb") && !Text.isWordPart(line.at(side + 1));
        // Paths, dates and fractions have slashes too, but seldom two of these signs, and letters beside digits.
        int signs = (even ? 1 : 0) + (fen.has("R") ? 1 : 0) + (chessRanks > 2 ? 1 : 0);
        boolean full = signs == 3 && chessRanks == fen.ranks.size() && fen.width() > 2;
        boolean shaped = chessRanks > 4 || full || (signs > 1 && fen.has(LETTERS) && fen.has(DIGITS));
        if (shaped || (announced && signs + chessRanks > 0)) {
            int evidence = chessRanks + (announced || (alone && fen.has("R")) ? 1 : 0);
            boolean likePuzzle = chessRanks > 4 || (evidence > 2 && fen.width() > 2 && fen.has(LETTERS));
            return likePuzzle ? Confidence.CERTAIN : Confidence.LIKELY;
        }
        boolean onlyChess = chessRanks == fen.ranks.size() && (even || fen.has(LETTERS));
        return alone && onlyChess ? Confidence.POSSIBLE : Confidence.UNLIKELY;
    }

    private void readFen(Placement fen, Line line, int start, int end, boolean alone) {
        Confidence confidence = confidence(fen, line, end, alone);
        // A game's dates, results and clocks have slashes too.
        boolean believed = pgn.isBesideFenTags()
                ? fen.isEven() && confidence.isAtLeast(fen.has("R") ? Confidence.LIKELY : Confidence.CERTAIN)
                : confidence != Confidence.UNLIKELY;
        if (!believed) {
            return;
        }
        skipLine = hasFen;
        hasFen = true;
        if (skipLine) {
            String reason = "the line holds more than one FEN, and only the first was read; give each a line";
            warn(line.number(), Kind.SKIPPED_TEXT, reason);
            return;
        }
        try {
            checkJoint(fen, line, start - 1, line.skipBack(start - 1, IN_RANK + "/"), start);
            checkJoint(fen, line, end, end, line.skip(end + 1, IN_RANK + "/"));
            fen.check(line.number());
            if (pgn.isBesideFenTags() && pgn.isTag()) {
                endTags();
                fromOtherTag = fen;
                lineOfOtherTag = line.number();
            } else {
                accept(fen, line.number(), line.at(end - 1) == '/', confidence);
            }
        } catch (Fault fault) {
            refuse(fault.line(), fault.reason(), confidence == Confidence.CERTAIN ? confidence : Confidence.LIKELY);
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

    private void accept(Placement fen, long line, boolean endsInSlash, Confidence confidence) {
        int ranks = fen.ranks.size();
        if (!fen.pocket.isEmpty()) {
            warn(line, Kind.POCKET, Fault.quote(fen.pocket) + " after the eighth rank was ignored as a pocket");
        } else if (ranks == ranksMissing) {
            String advice = "if it is the rest of the one above, join the lines";
            warn(line, Kind.WRAPPED_FEN, "this FEN was read as a board of its own; " + advice);
        }
        ranksMissing = endsInSlash ? fen.width() - ranks : 0;
        if (ranks == 8) {
            report(fen.toRows(line), confidence, Layout.PLAIN);
        } else {
            report(new Finding.Rows(line, () -> fen.toRows(line), confidence, Layout.PLAIN), confidence);
        }
    }

    @Override
    protected boolean isInsideBoard() {
        return 2 * Text.count(carried, Placement::isChessRank) > carried.size();
    }

    @Override
    protected void finish() {
        endTags();
        if (strayLines > 0) {
            String lines = strayLines == 1 ? " line that holds no FEN" : " lines that hold no FEN; this is the first";
            warn(firstStrayLine, Kind.SKIPPED_TEXT, "skipped " + strayLines + lines);
        }
    }
}
