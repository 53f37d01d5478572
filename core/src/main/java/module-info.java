/** A rook's captures and moves on any board: read the board, count, inspect the rays, draw them. */
module dev.rooksight {
    requires static org.jspecify;

    exports dev.rooksight;
    exports dev.rooksight.draw;
    exports dev.rooksight.text;
}
