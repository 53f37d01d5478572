package dev.rooksight.cli.check;

/** What follows the reports, for people: a summary, or a next step. */
public record Ending(String title, String text) {
    static final Ending EMPTY = new Ending("", "");

    /** For a terminal. */
    public String words() {
        return title + ": " + text;
    }
}
