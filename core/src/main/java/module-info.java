/** A rook's captures and moves on any board: read the board, count, inspect the rays, draw them. */
@SuppressWarnings("module") // The modules that run and mark solutions are built after this one.
module dev.rooksight {
    requires static org.jspecify;

    exports dev.rooksight;
    exports dev.rooksight.draw;
    exports dev.rooksight.text;
    exports dev.rooksight.internal to
            dev.rooksight.run,
            dev.rooksight.grade;
}
