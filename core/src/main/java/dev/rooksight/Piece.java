package dev.rooksight;

import dev.rooksight.internal.Cells;

/** A piece, by its FEN letter. Any letter from A to Z will do, since chess variants use them all. */
public record Piece(char letter) {
    /** @throws IllegalArgumentException for anything but an ASCII letter */
    public Piece {
        if (!Cells.isLetter(letter)) {
            throw new IllegalArgumentException("a piece is a letter from A to Z in either case, not '" + letter + "'");
        }
    }

    public Side side() {
        return letter < 'a' ? Side.WHITE : Side.BLACK;
    }

    public boolean isPawn() {
        return letter == 'P' || letter == 'p';
    }

    /** In words: {@code black pawn}, or {@code white piece A} for a letter that chess lacks. */
    @Override
    public String toString() {
        String kind = switch (Cells.lowerCase(letter)) {
            case 'k' -> "king";
            case 'q' -> "queen";
            case 'r' -> "rook";
            case 'b' -> "bishop";
            case 'n' -> "knight";
            case 'p' -> "pawn";
            default -> "piece " + letter;
        };
        return (side() == Side.WHITE ? "white " : "black ") + kind;
    }
}
