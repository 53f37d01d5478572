package dev.rooksight.text;

import dev.rooksight.internal.Fault;
import dev.rooksight.internal.Judge;
import dev.rooksight.text.FenWord.Likeness;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a FEN on each line. */
final class FenScanner extends Scanner {
    private boolean certain;
    private boolean begun;
    private boolean lineDone;
    private long strayLines;
    private long firstStrayLine;

    /** How many ranks the last FEN lacked of being square, if its line ended on a slash. */
    private int ranksMissing;

    /** The ranks so far of a FEN that is longer than a piece of a line. */
    private @Nullable List<String> open;

    @Override
    void scan(Line line) {
        if (open != null) {
            resume(open, line);
        } else {
            search(line);
        }
    }

    private void search(Line line) {
        int start = line.skipSpace(line.start);
        if (line.first) {
            lineDone = line.has(start, "#") || line.has(start, "\"\"\"") || line.has(start, "~~~");
        }
        FenWord word = lineDone ? null : next(line, start);
        if (word != null) {
            take(word, line);
        } else if (!lineDone && line.last && begun && line.hasWords(start, line.end)) {
            firstStrayLine = strayLines++ == 0 ? line.number : firstStrayLine;
        }
    }

    /** The first certain FEN from an index on, or else the first possible one. */
    private static @Nullable FenWord next(Line line, int from) {
        FenWord possible = null;
        for (int slash = line.find(from, "/"); slash < line.end; ) {
            FenWord word = new FenWord(line, slash);
            Likeness likeness = word.likeness();
            if (likeness == Likeness.CERTAIN || (word.end == line.end && !line.last && word.ranks.size() > 8)) {
                return word;
            }
            possible = possible == null && likeness == Likeness.POSSIBLE ? word : possible;
            slash = line.find(word.end, "/");
        }
        return possible;
    }

    private void take(FenWord word, Line line) {
        certain |= word.likeness() == Likeness.CERTAIN;
        begun = true;
        lineDone = true;
        if (word.end == line.end && !line.last) {
            add(word.ranks, line, true);
            return;
        }
        int split = splitAt(word, line);
        if (split >= 0) {
            String found = Fault.quote(line.text(split, split + 1));
            refuse(new Fault(line.number, "found " + found + " between a FEN's ranks, expected only '/'"));
            return;
        }
        if (word.ranks.size() == ranksMissing) {
            String reason =
                    "this FEN was read as a board of its own; if it is the rest of the one above, join the lines";
            findings.add(new Finding.Note(Warning.Kind.WRAPPED_FEN, line.number, reason));
        }
        boolean cut = line.at(word.end - 1) == '/' && line.skipSpace(word.end) == line.end;
        ranksMissing = cut ? Placement.width(word.ranks.get(0), false) - word.ranks.size() : 0;
        add(word.ranks, line, false);
        FenWord second = next(line, word.end);
        if (second != null && second.likeness() == Likeness.CERTAIN) {
            String reason = "the line holds more than one FEN, and only the first was read; give each a line";
            findings.add(new Finding.Note(Warning.Kind.SKIPPED_TEXT, line.number, reason));
        }
    }

    /** Where a stray character cuts the placement in two, either half of which may look whole; else -1. */
    private static int splitAt(FenWord word, Line line) {
        int slash = line.find(line.afterMarks(), "/");
        if (slash < word.start) {
            FenWord before = new FenWord(line, slash);
            if (before.end < word.start && before.end >= word.start - 2 && isPartOf(before, word)) {
                return before.end;
            }
        }
        slash = line.find(word.end, "/");
        if (slash < line.end && !word.hasFields()) {
            FenWord after = new FenWord(line, slash);
            if (after.start <= word.end + 3 && isPartOf(after, word)) {
                return word.end;
            }
        }
        return lostRank(word, line);
    }

    /** The same for a cut beside the first or last slash, which leaves a board one rank short of square. */
    private static int lostRank(FenWord word, Line line) {
        if (word.ranks.size() != Placement.width(word.ranks.get(0), false) - 1) {
            return -1;
        }
        if (line.at(word.start - 1) == '/' && line.hasWords(word.start - 3, word.start - 1)) {
            return word.start - 2;
        }
        return line.at(word.end - 1) == '/'
                        && !word.hasFields()
                        && Line.isOneOf(line.at(word.end + 1), "12345678KQRBNPkqrbnp")
                ? word.end
                : -1;
    }

    private static boolean isPartOf(FenWord part, FenWord word) {
        int width = Placement.width(word.ranks.get(word.ranks.size() / 2), false);
        boolean shares = false;
        for (String rank : part.ranks) {
            shares |= FenWord.hasOnlyChessLetters(rank) && Placement.width(rank, false) == width;
        }
        return shares && word.ranks.size() != width;
    }

    private void resume(List<String> ranks, Line line) {
        int end = FenWord.endOfWord(line, line.start);
        for (int at = line.start; at < end && ranks.size() <= Judge.MAX_SIDE; ) {
            int slash = Math.min(line.find(at, "/"), end);
            ranks.add(line.text(at, slash));
            at = slash + 1;
        }
        add(ranks, line, end == line.end && !line.last);
    }

    private void add(List<String> ranks, Line line, boolean unfinished) {
        open = null;
        if (ranks.size() > Judge.MAX_SIDE) {
            refuse(Judge.tooTall(line.number));
        } else if (!unfinished) {
            findings.add(new Finding.Ranks(new ArrayList<>(ranks), line.number));
        } else if (Placement.width(ranks.get(ranks.size() - 1), false) > Judge.MAX_SIDE) {
            refuse(Judge.tooWide(line.number, "a rank"));
        } else {
            open = ranks;
        }
    }

    @Override
    void finish() {
        if (strayLines > 0) {
            String reason = strayLines == 1
                    ? "skipped 1 line that holds no FEN"
                    : "skipped " + strayLines + " lines that hold no FEN; this is the first";
            findings.add(new Finding.Note(Warning.Kind.SKIPPED_TEXT, firstStrayLine, reason));
        }
    }

    @Override
    boolean showsNotation() {
        return certain;
    }
}
