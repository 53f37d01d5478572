package dev.rooksight.internal;

/** How many cells of each kind a row has, or several rows together. */
public sealed class CellCounts permits Row {
    int size;
    int dots;
    int blanks;
    int unknowns;
    long letters;

    public CellCounts plus(CellCounts other) {
        CellCounts sum = new CellCounts();
        sum.size = size + other.size;
        sum.dots = dots + other.dots;
        sum.blanks = blanks + other.blanks;
        sum.unknowns = unknowns + other.unknowns;
        sum.letters = letters | other.letters;
        return sum;
    }

    public int size() {
        return size;
    }

    /** How many empty squares were written with a mark, not left blank. */
    public int dots() {
        return dots;
    }

    public int blanks() {
        return blanks;
    }

    public int unknowns() {
        return unknowns;
    }

    /** How many different cells there are, blanks aside. */
    public int kinds() {
        return Long.bitCount(letters) + Math.min(dots, 1);
    }

    public boolean isAllBlank() {
        return blanks == size;
    }

    public boolean hasPiece() {
        return letters != 0;
    }

    public boolean has(char letter) {
        return (letters & bit(letter)) != 0;
    }

    public boolean hasOnlyChessPieces() {
        long white = bit('K') | bit('Q') | bit('R') | bit('B') | bit('N') | bit('P');
        return (letters & ~(white | white << ('a' - 'A'))) == 0;
    }

    public boolean hasBlackPiece() {
        return letters >>> ('a' - 'A') != 0;
    }

    static long bit(int letter) {
        return 1L << (letter - 'A');
    }
}
