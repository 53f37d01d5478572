package dev.rooksight;

/** Who owns a piece. As in FEN, white's letters are upper case and black's are lower case. */
public enum Side {
    WHITE,
    BLACK
}
