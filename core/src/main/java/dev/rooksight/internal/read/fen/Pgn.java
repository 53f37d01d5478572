package dev.rooksight.internal.read.fen;

import dev.rooksight.internal.Cells;
import dev.rooksight.internal.read.Line;

/** Follows the games of a PGN file, line by line. A game is its tags, such as {@code [Event "…"]}, and then its moves. */
final class Pgn {
    private boolean pgn;
    private boolean tag;
    private boolean fenTag;
    private boolean gameHasFenTag;
    private boolean inTags;

    void next(Line line) {
        int start = line.skip(0, " \t");
        fenTag = line.has(start, "[FEN ", "[Fen ", "[fen ");
        tag = fenTag || (line.has(start, "[") && line.has(line.skip(start + 1, Cells::isLetter), " \""));
        pgn |= tag && !fenTag;
        boolean newGame = tag && (!inTags || line.has(start, "[Event "));
        gameHasFenTag = fenTag || (gameHasFenTag && !newGame);
        inTags = tag || (inTags && start == line.length());
    }

    /** Whether the input has shown a tag other than FEN. */
    boolean isPgn() {
        return pgn;
    }

    boolean isTag() {
        return tag;
    }

    /** Whether the line belongs to a game, and is not its FEN tag. */
    boolean isBesideFenTags() {
        return pgn && !fenTag;
    }

    boolean gameHasFenTag() {
        return gameHasFenTag;
    }
}
