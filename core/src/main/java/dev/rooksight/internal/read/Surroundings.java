package dev.rooksight.internal.read;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.Decoding;
import java.util.HashSet;
import java.util.Set;

/** What kind of text stands around the boards, which decides how little may pass for one. */
final class Surroundings {
    private static final String NO_BOARD = """
            found no board. Write one in any of these notations:
              array  [[".","p"],[".","R"]]
              grid   .p
                     .R
              FEN    1p/1R
            A grid has a line for each row, and '.' is an empty square. A FEN after # is a comment.""";

    /** How many characters have been read. */
    long length;

    boolean hasCode;

    private final Set<String> names = new HashSet<>();
    private long controls;
    private long otherLines;
    private boolean undecodable;

    /** Takes a line as it was decoded. */
    void noteRaw(Line line) {
        length += line.length() + 1;
        controls += Text.count(line.text(), c -> c < ' ' && c != '\t');
        undecodable |= line.text().indexOf(Decoding.UNDECODABLE) >= 0;
    }

    /** Takes a line without its markup. */
    void note(Line line, boolean insideBoard) {
        hasCode |= isCode(line);
        if (Text.containsAny(line.text(), "=", "{", "\",", "',")) {
            noteNames(line);
        }
        otherLines += !insideBoard && Text.count(line.text(), Cells::isCell) < line.length() ? 1 : 0;
    }

    private void noteNames(Line line) {
        for (int at = 0, end; at < line.length() && !hasManyNames(); at = end + 1) {
            end = line.skip(at, Cells::isLetter);
            String name = line.text().substring(at, end);
            if (!Cells.hasOnlyChessLetters(name)) {
                names.add(name);
            }
        }
    }

    /** Every program has a statement with no string in it that calls or indexes with a name. */
    private static boolean isCode(Line line) {
        boolean call = false;
        for (int at = line.find(0, "(["); at < line.length(); at = line.find(at + 1, "([")) {
            call |= Cells.isLetter(line.at(at - 1)) && (Cells.isLetter(line.at(at + 1)) || line.has(at, "()"));
        }
        boolean statement = Text.containsAny(line.text(), "=", ");", ") {", "):");
        return call && statement && line.afterMarks() == 0 && Text.count(line.text(), "\"'") == 0;
    }

    /** Whether its statements and lists have more names than one declaration or call needs. */
    boolean hasManyNames() {
        return names.size() > 5;
    }

    /** In code, or in pages of any text, something small is bound to look like a board. */
    boolean outweighs(int findings) {
        return hasCode || otherLines > 40 + 5 * findings;
    }

    /** Whether so many findings are about all that the input has. */
    boolean isLittleBeside(int findings) {
        return !outweighs(findings) && !isBinary() && length <= 500L * findings;
    }

    boolean isBinary() {
        return controls > 16 + length / 16;
    }

    /** What to say if it has no board. */
    String noBoard() {
        String expected = "expected UTF-8 text, or UTF-16 with a byte-order mark";
        return isBinary()
                ? "found no board: this is binary data, " + expected
                : NO_BOARD + (undecodable ? "\nSome of its bytes are in another encoding; " + expected : "");
    }
}
