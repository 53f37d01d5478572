package dev.rooksight.draw;

/** The pieces' outlines as SVG paths, drawn on a square of 48 units around the origin. */
final class Figures {
    private static final String BASE = "M-12 17v-3q0-2 2-2h20q2 0 2 2v3z";

    private Figures() {}

    /** By lower-case letter. A letter that chess lacks gets a plain counter. */
    static String path(char letter) {
        return switch (letter) {
            case 'p' -> "M-8 12q5-5 5-13h-4q0-3 4-4a6 6 0 1 1 6 0q4 1 4 4h-4q0 8 5 13z" + BASE;
            case 'r' -> "M-9 12l2-4v-13l-4-3v-8h5v4h3.5v-4h5v4h3.5v-4h5v8l-4 3v13l2 4zM-7-5h14M-7 8h14" + BASE;
            case 'b' ->
                "M-7 12l2-6c-7-5-3-13 5-19c8 6 12 14 5 19l2 6zM-5 6h10M4-9l-4 7" + "M0-13a2.5 2.5 0 1 1 .1 0z" + BASE;
            case 'n' -> "M-8 12c0-7 6-9 7-14l-8 5l-4-4l7-11l1-5l4 3c10 1 13 12 11 26zM-5-8h1" + BASE;
            case 'q' -> "M-9 12l-6-22l8 10l1-15l4.5 13l1.5-16l1.5 16l4.5-13l1 15l8-10l-6 22zM-10 7h20" + BASE;
            case 'k' ->
                "M-8 12c-1-6-7-8-6-14c1-5 9-6 12-2v-7h-4v-4h4v-4h4v4h4v4h-4v7c3-4 11-3 12 2c1 6-5 8-6 14z" + "M-10 7h20"
                        + BASE;
            default -> "M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z";
        };
    }

    static boolean has(char letter) {
        return "kqrbnp".indexOf(letter) >= 0;
    }
}
